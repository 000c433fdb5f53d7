import { expect, find, press, screen, test, user } from '../support/components/test';

const banner = () => screen.queryByRole('region', { name: 'Cookie consent' });
const stored = () => localStorage.getItem('cookie-consent');

test.for([
  ['Accept All', 'accepted'],
  ['Decline', 'declined'],
  ['Close and decline', 'declined'],
])('%s is stored as %s, and the banner then stays away', async ([name, answer], { tab }) => {
  await tab.openSite('/pricing');
  (await find('button', name, banner()!)).focus();
  await user.keyboard('{Enter}');
  expect([banner(), stored()]).toEqual([null, answer]);
  await tab.openSite('/pricing');
  expect(banner()).toBeNull();
});

test('Learn More opens the policy, where the answer can be given and changed', async ({ tab }) => {
  await tab.openSite('/pricing');
  await user.click(await find('link', /^Learn More/, banner()!));
  await screen.findByRole('heading', { level: 1, name: 'Cookie Policy' });
  expect([banner(), stored()]).toEqual([null, null]);
  await press('Accept All');
  await screen.findByText(/You have accepted outside services/);
  await press('Decline');
  expect(stored()).toBe('declined');
  expect([document.cookie, tab.cookie]).toEqual(['', undefined]);
});
