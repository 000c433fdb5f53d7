import { onTestFinished } from 'vitest';
import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';

const here = () => location.pathname + location.search;

test('settings keep typing through a reload, and show a colleague’s change before replacing it', async ({
  site,
  tab,
}) => {
  const stored = async () => (await site.admin.query('{ firm { name shortName phone } }')).firm;
  const before = await stored();
  onTestFinished(() => site.admin.mutate('firmUpdate', before));
  await tab.openAdmin('settings');
  await fill({ 'Firm name': 'Birch & Lake CPA', Phone: '244' });
  await press('Save Changes');
  await screen.findByText(/Enter a number with its area code/);
  await fill({ Phone: '306.244.1000' });

  await site.admin.mutate('firmUpdate', { name: 'Aspen CPA' });
  await tab.openPortal(here());
  await screen.findByText(/Someone else changed the firm name to “Aspen CPA”/);
  expect(await field('Firm name')).toHaveValue('Birch & Lake CPA');
  await press('Save Changes');
  await screen.findByText('Settings saved');
  expect(await stored()).toEqual({ name: 'Birch & Lake CPA', shortName: 'Birch & Lake', phone: '(306) 244-1000' });
  await find('link', 'Birch & Lake CPA website');
  expect(screen.queryByText(/Not saved yet|Someone else/)).toBeNull();
});

test('an article is written, reloaded, published, changed and brought back', async ({ site, tab }) => {
  const published = async () => (await fetch(`${site.url}/texts/gst-in-a-day.json`)).text();
  await tab.openAdmin('articles');
  await press('New Article');
  await fill({ Title: 'GST in a Day ', Text: 'Ring {{phone}}. [Run](javascript:x)\n' });
  await waitFor(async () => expect(await find('region', 'Preview')).toHaveTextContent('Ring (306) 555-0142. Run'));
  await screen.findByText(/The link “Run” is not a web/);

  await tab.openPortal('/client-portal?tab=admin&panel=articles');
  await press('Continue Your New Article');
  const id = new URLSearchParams(location.search).get('article');
  onTestFinished(() => site.admin.mutate('articleDelete', { id }));
  expect(await field('Address')).toHaveValue('gst-in-a-day');
  await user.selectOptions(await field('Status'), 'Publish on a date');
  await press('Save and Publish');
  await screen.findByText('It is on the website at /blog/gst-in-a-day.');
  expect(screen.queryByText(/Not saved yet|Someone else/)).toBeNull();

  // Typing on while a save is under way is neither lost nor blamed on someone else.
  let release = () => {};
  const typedOn = new Promise<void>((resolve) => (release = resolve));
  const stop = tab.intercept('articleSave', (send) => typedOn.then(send));
  await fill({ Text: 'Second thoughts.' });
  await press('Save and Update the Site');
  await fill({ Text: 'Third thoughts.' });
  release();
  stop();
  await waitFor(async () => expect(await find('button', 'Save and Update the Site')).toBeEnabled());
  expect(await published()).toContain('Second thoughts.');
  expect(await field('Text')).toHaveValue('Third thoughts.');
  expect(screen.queryByText(/Someone else/)).toBeNull();
  await press('Earlier Versions');
  await press('Use This Version');
  await press('Save and Update the Site');
  await waitFor(async () => expect(await published()).toContain('Ring (306) 555-0142'));
});
