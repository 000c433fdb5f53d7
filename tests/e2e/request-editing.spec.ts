import { expect, signInAs, test } from '../support/e2e';
import { dueIn, requestsOf } from '../support/requests';

test('staff edit a template, and a request that has been sent and that a colleague edits too', async ({
  page,
  site,
  context,
}) => {
  const client = await site.newClient();
  const checklist = { title: 'Editable year end', dueOn: dueIn(30), items: [{ label: 'Bank statements' }] };
  await site.admin.mutate('requestSend', { clientIds: [client.id], ...checklist });
  await signInAs(context, site.admin);
  const dialog = page.getByRole('dialog');

  await page.goto('/client-portal?tab=admin&panel=templates');
  await page.getByRole('button', { name: 'Copy GST period' }).click();
  await dialog.getByLabel('Name').fill('PST period');
  await dialog.getByLabel('Item 1', { exact: true }).fill('PST collected');
  await dialog.getByRole('button', { name: /^Save/ }).click();
  await expect(page.getByRole('button', { name: 'Copy PST period' })).toBeVisible();
  const { requestTemplates } = await site.admin.query('{ requestTemplates { name items { label } } }');
  expect(requestTemplates.find(({ name }) => name === 'PST period').items[0].label).toBe('PST collected');

  await page.getByRole('navigation', { name: 'Admin screens' }).getByRole('link', { name: 'Requests' }).click();
  await page.getByRole('link', { name: checklist.title }).click();
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await dialog.getByRole('button', { name: 'Add an item' }).click();
  await dialog.getByLabel('Item 2', { exact: true }).fill('Loan statements');
  await dialog.getByRole('button', { name: 'Move item 2 up' }).click();
  await dialog.getByLabel('Title').fill('My title');

  const [{ id, items }] = await requestsOf(client);
  const theirs = [{ id: items[0].id, label: 'Bank statements' }, { label: 'Payroll summary' }];
  await site.admin.mutate('requestUpdate', { ...checklist, id, title: 'Their title', items: theirs });
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(dialog).toContainText('Someone else changed the title to “Their title”.');
  await expect(dialog.getByLabel('Title')).toHaveValue('My title');
  await expect(dialog.getByLabel('Item 3', { exact: true })).toHaveValue('Payroll summary');
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(dialog).toBeHidden();
  const labels = ['Loan statements', 'Bank statements', 'Payroll summary'];
  expect(await requestsOf(client)).toMatchObject([{ title: 'My title', items: labels.map((label) => ({ label })) }]);
});
