import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, readyForOffline, signInAs, test } from '../support/e2e';
import { addClient } from '../support/households';
import { pdf } from '../support/portal';
import { dueIn, requestsOf } from '../support/requests';
import { addReturn } from '../support/returns';

const YEAR = Number(dueIn(0).slice(0, 4));
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const item = (page: Page, label: string) => page.getByRole('listitem', { name: label });

test("a household goes from last year's return, through answers given offline, to filed", async ({
  page: desk,
  context,
  site,
  newDevice,
}) => {
  test.slow();
  const [{ admin }, client, tag] = [site, await site.newClient(), randomUUID().slice(0, 8)];
  const spouse = await addClient(admin, { firstName: 'Bo', lastName: tag, tags: [tag] });
  await admin.mutate('clientUpdate', { id: client.id, firstName: 'Ann', lastName: tag, tags: [tag] });
  await admin.mutate('householdJoin', { clientIds: [client.id, spouse] });
  await admin.mutate('clientAccessGrant', { clientId: spouse, email: client.email });
  const returnId = await addReturn(admin, client.id, { taxYear: YEAR - 1 });
  const items = [
    { label: 'Status', rules: { key: 'marital-status', answerType: 'CHOICE', choices: ['Married', 'Single'] } },
    { label: 'Home', rules: { key: 'sold-home', answerType: 'YES_NO' } },
  ];
  await admin.mutate('requestSend', { clientIds: [client.id], returnId, title: 'Last year', dueOn: dueIn(1), items });
  const [last] = await requestsOf(client);
  for (const [at, answer] of ['Married', 'No'].entries())
    await admin.mutate('requestItemAnswer', { id: last.items[at].id, answer });
  await admin.mutate('returnMove', { returns: [{ id: returnId }], stage: 'FILED', filedOn: dueIn(-200) });

  await signInAs(context, admin);
  await desk.goto(`/client-portal?tab=admin&panel=returns&start=${YEAR}`);
  await desk.getByRole('combobox', { name: 'Clients', exact: true }).selectOption(`Tagged ${tag}`);
  await desk.getByLabel('Send checklists').selectOption('Now');
  await button(desk, 'Make 2 returns').click();
  await expect(desk.getByRole('row', { name: `Bo ${tag}` })).toContainText('Waiting for the client');
  await expectAccessible(desk);

  const phone = await newDevice({ ...PHONE, serviceWorkers: 'allow' });
  await signInAs(phone, client);
  const app = await phone.newPage();
  await app.goto('/client-portal');
  await expect(app.getByRole('list', { name: 'Payment dates' })).toContainText(`Any income tax owing, ${YEAR}`);
  await readyForOffline(app);
  await phone.setOffline(true);
  await app.reload();
  await app.getByRole('link', { name: `for Ann ${tag}` }).click();
  await expect(item(app, 'marital status')).toContainText('Carried over from last year');
  await button(app, 'Property and other income').click();
  await item(app, 'Did you sell a home?').getByLabel('Yes').click();
  await item(app, 'When did you buy it?').getByRole('textbox').fill('2009-06-01');
  await item(app, 'When did you sell it?').getByRole('textbox').fill(`${YEAR}-01-02`);
  await item(app, 'What did it sell for?').getByRole('textbox').fill('350 000');
  await app.getByLabel('Upload for Statement of adjustments').setInputFiles(pdf('adjustments.pdf'));
  await button(app, /^Next/).click();
  await button(app, 'Go to it').click();
  await item(app, 'outside Canada').getByLabel('No').click();
  await expect(item(app, 'outside Canada')).toContainText('Saved on this device');
  await item(app, 'When did you buy it?').getByRole('textbox').fill('2009-07-01');
  await app.reload();
  await expect(item(app, 'What did it sell for?').getByRole('textbox')).toHaveValue('$350,000.00');
  await expectAccessible(app);
  await button(app, /^Next/).click();
  await expect(app.getByText('Save your answer to “When did you buy it?”')).toBeVisible();
  await app.goBack();
  await expect(item(app, 'When did you buy it?')).toContainText('Not saved yet. Check it, then press Save.');
  await button(app, 'Save the answer to When did you buy it?').click();
  await button(app, /^Next/).click();
  await button(app, 'I have finished').dblclick();
  await button(app, 'Finish anyway').click();
  await phone.setOffline(false);
  await expect(app.getByText('We will look it over')).toBeVisible();

  await desk
    .getByRole('row', { name: `Ann ${tag}` })
    .getByRole('link', { name: `T1, ${YEAR}` })
    .click();
  await desk.getByRole('link', { name: `Personal tax return, ${YEAR}` }).click();
  await desk.getByRole('link', { name: 'Printable summary' }).click();
  await expect(desk.getByRole('row', { name: 'Did you sell a home?' })).toContainText(/Yes\s+Changed\s*Last year: No/);
  await expect(desk.getByRole('row', { name: 'Statement of adjustments' })).toContainText('adjustments.pdf');
  await desk.getByRole('link', { name: 'Back to the request' }).click();
  await desk.getByRole('link', { name: 'Its return' }).click();
  await button(desk, 'Move').click();
  await desk.getByLabel('Stage').selectOption('Filed');
  await desk.getByLabel('Confirmation number').fill('SAMPLE42');
  await button(desk, 'Record the filing').click();
  await expect(desk.getByRole('list', { name: 'History' })).toContainText('confirmation SAMPLE42');

  await app.goto('/client-portal');
  const returns = app.getByRole('list', { name: 'Your returns' });
  await expect(returns).toContainText(/For Bo.*waiting for your answers.*For Ann.*Confirmation number SAMPLE42/);
});
