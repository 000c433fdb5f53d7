import { shows } from '../support/components/device';
import { expect, field, fill, find, press, test, user, waitFor } from '../support/components/test';
import { dueIn, requestsOf } from '../support/requests';

test('staff copy and edit a template', async ({ site, tab }) => {
  await tab.openAdmin('templates');
  await press('Copy GST period');
  await fill({ Name: 'PST period', 'Item 1': 'PST collected' });
  await press(/^Save/, await find('dialog'));
  await find('button', 'Copy PST period');
  const { requestTemplates } = await site.admin.query('{ requestTemplates { name items { label } } }');
  expect(requestTemplates.find(({ name }) => name === 'PST period').items[0].label).toBe('PST collected');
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
