import { fireEvent } from '@testing-library/react';
import { dayOf } from '#common/time';
import { expect, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { addClient } from '../support/households';
import { DEMO_PASSWORD, newEmail } from '../support/people';
import { addReturn, billReturn, sendLetter, sign } from '../support/signing';

test('a colleague is invited and removed', async ({ tab }) => {
  const email = newEmail('staff');
  await tab.openAdmin('staff');
  await fill({ Email: email });
  await press('Send Invitation');
  const colleague = await find('row', new RegExp(email));
  expect(colleague).toHaveTextContent(/Invited|Invitation waiting to go/);
  await press(/^Remove/, colleague);
  await press('Remove', await find('dialog'));
  await waitFor(() => expect(colleague).toHaveTextContent('Deactivated'));
});

test('a demo user can be made, but not with a common password', async ({ tab }) => {
  await tab.openAdmin('clients');
  await press('Demo user');
  await fill({ Password: 'passwordpassword' });
  await press('Create Demo User');
  await screen.findByText(/^Failed to create demo user: That password is too common/);
  await fill({ Password: 'meadow copper whistle granary' });
  await press('Create Demo User');
  await find('row', /Demo User.*Active/);
});

test('a reminder to everyone asks first, and then reaches each client', async ({ tab, site }) => {
  const emails = [newEmail(), newEmail()];
  await site.admin.mutate('clientImport', { clients: emails.map((email) => ({ email })) });
  await tab.openAdmin('reminders');
  await user.click(await find('radio', /Everyone/));
  await fill({ Message: 'The office is closed on Monday.' });
  await press('Send Reminder');
  await press('Send to everyone');
  await screen.findByText('Reminder sent successfully!');
  for (const email of emails) {
    expect((await site.mailbox.waitFor(email, /^Reminder/)).text).toContain('closed on Monday');
  }
});

test('an owner takes a backup, sees it verified, and is told that it shares the disk', async ({ tab }) => {
  await tab.openAdmin('backups');
  await screen.findByText('Backups are on the same disk as the data');
  expect(await find('button', 'Verify the newest')).toBeDisabled();
  await press('Back up now');
  await screen.findByRole('row', { name: /Test restore.*Verified/ }, { timeout: 60_000 });
  await find('row', /Backup.*By an owner.*Backed up/);
});

test('the launch checklist links to each sample, and says when a test mail has gone', async ({ tab }) => {
  await tab.openAdmin('launch');
  expect(await find('link', /^Fix this: .*tax numbers/)).toHaveAttribute('href', expect.stringContaining('settings'));
  await press('Send a test mail');
  await screen.findByText(/^The mail server took one for admin@example.com/, {}, { timeout: 30_000 });
});

test('an owner erases who is due, and is told of a hold that came while the dialog was open', async ({ tab, site }) => {
  const [gone, held] = [await site.newClient({ lastName: 'Gone' }), await site.newClient({ lastName: 'Held' })];
  for (const { id } of [gone, held]) {
    await site.admin.mutate('clientDeactivate', { id });
    await site.admin.mutate('clientKeepUntilSet', { clientId: id, keepUntil: dayOf(Date.now()) });
  }
  await tab.openAdmin('retention');
  await user.click(await find('checkbox', 'Select all on this page'));
  await press('Erase 2 clients');
  await site.admin.mutate('clientHoldPlace', { clientId: held.id, reason: 'An audit' });
  await fill({ 'Your password': DEMO_PASSWORD });
  await press('Erase for good');
  await screen.findByText('Sample Held: They are under a legal hold.');
  await find('row', /Sample Gone/, await find('table', 'Record of destruction'));
  await find('row', /Sample Held.*An audit/, await find('table', 'Legal holds'));
});

test('the way back to a list keeps its filter, and the search box finds a screen', async ({ tab, site }) => {
  await addClient(site.admin, { firstName: 'Kept', lastName: 'Filter' });
  await tab.openAdmin('clients&search=kept');
  await user.click(await find('link', 'Kept Filter'));
  await user.click(await find('link', 'All clients'));
  expect(await find('searchbox', 'Search clients')).toHaveValue('kept');
  await user.type(await find('combobox', 'Search everything'), 'temp');
  await user.click(await screen.findByText('Templates', { selector: '[data-combobox-option]' }));
  await find('heading', 'Request Templates');
});

test('a return shows a passed date and its invoice, and warns of filing unsigned, billing twice and a shared stage name', async ({
  tab,
  site,
}) => {
  const client = await addClient(site.admin, { firstName: 'Late', lastName: 'Payer', email: newEmail() });
  const id = await addReturn(site.admin, client);
  await billReturn(site.admin, client, id);
  await site.admin.mutate('returnMove', { returns: [{ id, stage: 'WAITING' }], stage: 'SIGNATURE' });
  await tab.openAdmin(`returns&return=${id}`);
  await screen.findByText('Has passed');
  expect(await find('list', 'Sent to the client')).toHaveTextContent(/Invoice INV-\d+\$4\.\d\d/);
  fireEvent.click(await find('button', 'Move to Payment'), { detail: 2 });
  expect(await find('button', 'Move to Payment')).toBeEnabled();
  await press('Move');
  await user.selectOptions(await find('combobox', 'Stage'), 'Filed');
  await screen.findByText(/^It is still waiting for a signature/);
  await press('Cancel');
  await user.click(await find('link', 'Invoice'));
  await screen.findByText(/^This invoice is for Late Payer: T1, 2025\. That return already has INV-/);
  await user.click(await find('link', 'Clients'));
  await user.click(await find('link', 'Late Payer'));
  await press('Deactivate');
  await screen.findByText('They still owe $4.00. Their invoices stay open.');
  await press('Cancel');
  await user.click(await find('link', 'Returns'));
  await press('Stages and follow-ups');
  await fill({ Preparing: 'review' });
  await press('Save');
  expect(await find('textbox', 'Preparing')).toHaveAccessibleDescription('Two stages have one name.');
  expect(await find('textbox', 'Waiting for the client')).toBeValid();
});

test('a letter with no fee is stopped before its preview, and one signed under another name says so', async ({
  tab,
  site,
}) => {
  const signer = await site.newClient({ firstName: 'Feeless', lastName: 'Sample' });
  await tab.openAdmin('signatures&request=letters');
  await user.click(await find('checkbox', 'Feeless Sample'));
  await press('Preview and Send');
  expect(await screen.findByText('They have no earlier fee. Enter one.')).toHaveTextContent('Feeless Sample');
  expect(screen.queryByRole('dialog')).toBeNull();

  const { id } = await sendLetter(site.admin, signer.id);
  await sign(signer, id, { typedName: 'Somebody Else' });
  await user.click(await find('link', 'All signatures'));
  await screen.findByText(/, under another name$/);
});
