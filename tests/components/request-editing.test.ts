import { shows } from '../support/components/device';
import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { addClient } from '../support/households';
import { dueIn, requestsOf } from '../support/requests';
import { addReturn, returnsOf } from '../support/returns';

test('staff copy and edit a template', async ({ site, tab }) => {
  await tab.openAdmin('templates');
  await press('Copy GST period');
  await fill({ Name: 'PST period', 'Item 1': 'PST collected' });
  await press('Add a question');
  await fill({ 'Item 9': 'Any exports?' });
  await press('Add an item');
  await fill({ 'Item 10': 'Export papers' });
  await press('Options for item 10');
  await user.selectOptions(await field('Ask it'), 'If “Any exports?” is Yes');
  await press(/^Save/, await find('dialog'));
  await find('button', 'Copy PST period');
  const { requestTemplates } = await site.admin.query(
    '{ requestTemplates { name items { label rules { key showIfKey } } } }',
  );
  const { items } = requestTemplates.find(({ name }) => name === 'PST period');
  expect([items[0].label, items[9].rules.showIfKey]).toEqual(['PST collected', items[8].rules.key]);
});

test('staff edit a request that has been sent, and that a colleague edits too', async ({ site, tab }) => {
  const client = await site.newClient();
  const checklist = { title: 'Editable year end', dueOn: dueIn(30), items: [{ label: 'Bank statements' }] };
  await site.admin.mutate('requestSend', { clientIds: [client.id], ...checklist });
  await tab.openAdmin('requests');
  await user.click(await find('link', new RegExp(checklist.title)));
  await press('Edit');
  const dialog = await find('dialog');
  await press('Add an item', dialog);
  await fill({ 'Item 2': 'Loan statements', Title: 'My title' }, dialog);
  await press('Move item 2 up', dialog);

  const [{ id, items }] = await requestsOf(client);
  const theirs = [{ id: items[0].id, label: 'Bank statements' }, { label: 'Payroll summary' }];
  await site.admin.mutate('requestUpdate', { ...checklist, id, title: 'Their title', items: theirs });
  await press('Save Changes', dialog);
  await shows(dialog, 'Someone else changed the title to “Their title”.');
  expect(await field('Title')).toHaveValue('My title');
  await waitFor(async () => expect(await field('Item 3')).toHaveValue('Payroll summary'));
  await waitFor(async () => expect(await find('button', 'Save Changes', dialog)).toBeEnabled());
  await press('Save Changes', dialog);
  await waitFor(() => expect(dialog).not.toBeInTheDocument());
  const labels = ['Loan statements', 'Bank statements', 'Payroll summary'];
  expect(await requestsOf(client)).toMatchObject([{ title: 'My title', items: labels.map((label) => ({ label })) }]);
});

test('"Everyone" is only those whom the template is for, a far date is not amber, and following up names people', async ({
  site,
  tab,
}) => {
  const tags = ['Rental'];
  const landlords = [await site.newClient(), await site.newClient()];
  for (const { id } of landlords)
    await site.admin.mutate('clientUpdate', { id, tags, lastName: 'Landlord', firstName: id.slice(0, 4) });
  const company = await addClient(site.admin, { kind: 'CORPORATION', companyName: 'Sample Holdings', tags });
  await tab.openAdmin('requests');
  await user.click(await find('link', 'New Request'));
  await user.selectOptions(await field('Start from'), await find('option', 'Rental'));
  await fill({ 'Due date': dueIn(92) });
  await user.click(await field(/^Everyone/));
  await press('Send Request');
  expect((await screen.findAllByText('Due in 92 days'))[0]).toHaveAttribute('data-tone', 'neutral');
  expect(await requestsOf(site.admin, { clientId: company })).toEqual([]);
  await press('Follow up on all');
  await shows(await find('dialog'), `${landlords[0].id.slice(0, 4)} Landlord`);
});

test('staff set a date for several returns, and are told of one that a colleague changed first', async ({
  site,
  tab,
}) => {
  const ids: string[] = [];
  for (const firstName of ['Al', 'Bo'])
    ids.push(await addReturn(site.admin, await addClient(site.admin, { firstName, lastName: 'Redated' })));
  await tab.openAdmin('returns&search=Redated');
  await user.click(await find('checkbox', 'Select all on this page'));
  await press('Set dates');
  await site.admin.mutate('returnDatesSet', { returns: [{ id: ids[1] }], fileBy: '2031-05-15' });
  const dialog = await find('dialog');
  await fill({ 'File by': '2031-06-02' }, dialog);
  await press('Set dates', dialog);
  await shows(await find('alert'), 'Bo Redated: T1, 2030. Its date has changed');
  expect((await returnsOf(site.admin, { sort: 'CLIENT', search: 'Redated' })).map(({ fileBy }) => fileBy)).toEqual([
    '2031-06-02',
    '2031-05-15',
  ]);
});
