import { expect, expectAccessible, PHONE, signInAs, test } from '../support/e2e';
import { addClient } from '../support/households';
import { addReturn, billReturn, finishedReturn } from '../support/signing';

test('a couple and their corporation go from finished PDFs to “Ready to file”', async ({
  site,
  page: desk,
  context,
  newDevice,
}) => {
  const { admin, mailbox } = site;
  const al = await site.newClient({ firstName: 'Al', lastName: 'Quill' });
  const bo = await addClient(admin, { firstName: 'Bo', lastName: 'Quill' });
  const farm = await addClient(admin, { kind: 'CORPORATION', companyName: 'Quill Farms Ltd.', yearEnd: '12-31' });
  await admin.mutate('householdJoin', { clientIds: [al.id, bo, farm] });
  for (const clientId of [bo, farm]) await admin.mutate('clientAccessGrant', { clientId, email: al.email });
  await Promise.all([addReturn(admin, al.id), addReturn(admin, bo)]);
  const farmReturn = await addReturn(admin, farm, 'T2');
  const names = [['Al', 'Quill'], ['Bo', 'Quill'], 'Quill Farms Ltd.'];
  const pdfs = await Promise.all(
    names.map(async (name: any, at) => ({
      name: `${at}.pdf`,
      mimeType: 'application/pdf',
      buffer: await finishedReturn(name, 2025),
    })),
  );

  await signInAs(context, admin);
  await desk.goto('/client-portal?tab=admin&panel=delivery');
  await desk.getByLabel('PDFs to deliver').setInputFiles(pdfs);
  await expect(desk.getByRole('listitem', { name: '1.pdf' })).toContainText('signed by Bo Quill in person or on paper');
  for (const { name } of pdfs) await desk.getByLabel(`Confirm ${name}`).check();
  await desk.getByRole('button', { name: 'Send 3 Files to 1 Household' }).click();

  const device = await newDevice(PHONE);
  await signInAs(device, al);
  const phone = await device.newPage();
  await phone.goto(/http\S+tab=sign/.exec((await mailbox.waitFor(al.email, /Your tax return/)).text)![0]);
  await phone.getByRole('link', { name: 'Next: Sign' }).click();
  await expect(phone.getByRole('navigation', { name: 'Steps' })).toHaveText('1. Review2. Sign');
  const invoice = await billReturn(admin, farm, farmReturn);
  for (const whose of ['Al Quill', 'Quill Farms Ltd.']) {
    let letPagesLoad!: () => void;
    const held = new Promise<void>((resolve) => (letPagesLoad = resolve));
    await phone.route('**/files/signing/*', (route) => held.then(() => route.continue()), { times: 1 });
    await phone.getByRole('link', { name: new RegExp(`^Sign .* for ${whose}`) }).click();
    await phone.getByLabel('Your full name').fill('Al Quill');
    await phone.getByRole('checkbox').check();
    await phone.getByLabel('Your password').fill(al.password);
    await phone.keyboard.press('Enter');
    await expect(phone.getByText('has not opened yet')).toBeVisible();
    letPagesLoad();
    await expect(phone.getByText('I declare that the information')).toBeAttached();
    await expect(phone.getByText('has not opened yet')).toBeHidden();
    if (whose === 'Al Quill') await expectAccessible(phone);
    await phone.keyboard.press('Enter');
  }
  await phone.getByRole('link', { name: 'Next: Pay' }).click();
  await expect(phone.getByRole('region', { name: /How to pay/ })).toBeVisible();
  await expectAccessible(phone);
  await admin.mutate('invoiceMarkPaid', { id: invoice });

  await desk.getByRole('link', { name: 'To sign in person or on paper' }).click();
  await desk.getByRole('button', { name: 'Sign in Person' }).click();
  await desk.getByRole('button', { name: 'Sign Out and Hand Over' }).click();
  await desk.getByLabel('Your full name').fill('Bo Quill');
  await desk.getByRole('checkbox').check();
  await expect(desk.getByText('I declare that the information')).toBeAttached();
  expect((await context.request.get(`/files/invoices/${invoice}`)).status()).toBe(401);
  await desk.getByRole('button', { name: 'Sign', exact: true }).click();
  await desk.getByText('Please hand the device back').waitFor();
  await desk.getByRole('button', { name: 'Staff Sign-in' }).click();

  await signInAs(context, admin);
  await desk.goto('/client-portal');
  await desk.getByRole('link', { name: /^Ready to file/ }).click();
  await expect(desk.getByRole('row').filter({ hasText: 'Quill' })).toHaveCount(3);
});
