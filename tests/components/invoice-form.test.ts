import { invoiceLimits } from '#common/limits';
import { dayOf } from '#common/time';
import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { sendInvoice } from '../support/invoices';
import { newEmail } from '../support/people';
import { pdfBytes } from '../support/sample-files';

const attach = async (name: string, bytes: Buffer) =>
  user.setup({ applyAccept: false }).upload(await field('Attachment'), new File([bytes], name));

test('each mistake is named at its field, nothing typed is lost, and a lost reply sends once', async ({
  tab,
  site,
}) => {
  await tab.openAdmin('invoices');
  await user.click(await find('link', 'New Invoice'));
  const send = await find('button', 'Send Invoice');
  await user.click(send);
  await screen.findByText('Please fill in all required fields.');
  expect(await field('Client Name')).toHaveFocus();

  await fill({ 'Client Name': 'Sample 陳 ក', 'Client Email': 'sample@' });
  const [amount, due] = [await field(/^Invoice Amount/), await field(/^Amount Due/)];
  await fill({ 'Invoice Amount': '-5', 'Amount Due': '1234.567' });
  await user.click(send);
  expect(await field('Client Email')).toHaveAccessibleDescription(/valid email address/);
  expect(amount).toHaveAccessibleDescription(/zero or more/);
  expect(due).toHaveAccessibleDescription(/at most two decimal places/);
  await screen.findByText('The PDF cannot draw ក');

  const address = newEmail();
  await fill({ 'Client Email': address });
  await fill({ 'Invoice Amount': '1 234,50', 'Amount Due': '2,000' });
  await user.click(send);
  expect(due).toHaveAccessibleDescription(/more than the total of \$1,370.30/);
  await user.clear(due);
  await user.tab();
  expect(due).toHaveValue('1,370.30');

  await attach('setup.exe', pdfBytes());
  await screen.findByText('Invalid File Type');
  await attach('scans.pdf', pdfBytes(invoiceLimits.attachedBytes + 1));
  await screen.findByText(/This file will go as a link/);
  await attach('small.pdf', pdfBytes());
  await screen.findByLabelText('Remove small.pdf');

  const stop = tab.intercept('invoiceSend', async (forward) => {
    stop();
    await forward();
    throw new TypeError('Failed to fetch');
  });
  await user.click(send);
  await screen.findByText('Invoice Sent!');
  await find('row', new RegExp(address));
  const { invoices } = await site.admin.query(`{ invoices(filter: { search: "${address}" }) { totalCount } }`);
  expect(invoices.totalCount).toBe(1);
});

test('an invoice with lines starts from a client, waits as a draft, and is part paid', async ({ tab, site }) => {
  const client = await site.newClient({ lastName: 'Lines' });
  await tab.openAdmin(`invoices&client=${client.id}`);
  await press('Use lines');
  await user.type(await find('combobox', 'Line 1'), 'Advice');
  await press('Save as Draft');
  await screen.findByText('Line 1: Enter a price.');
  await fill({ Quantity: '1.5', Price: '160', Discount: '10' });
  expect(await field(/^Amount Due/)).toHaveValue('239.76');
  await press('Save as Draft');
  await press('Send', await find('row', /Lines.*Advice.*239.76/));
  await press('Send', await find('dialog'));
  await screen.findByText('1 invoice issued');

  await user.click(await find('tab', 'Sent'));
  await press('Mark paid', await find('row', new RegExp(client.email)));
  await fill({ Amount: '100' }, await find('dialog'));
  await press('Record payment');
  await find('row', /Lines.*139.76 Part paid/);
});

test('a deposit in a bank file pays its invoice once confirmed, and the client can copy what is left to pay', async ({
  tab,
  site,
}) => {
  const client = await site.newClient({ lastName: 'Banked' });
  const bill = async (invoiceAmount: number) =>
    (await sendInvoice(site.admin, { clientEmail: client.email, invoiceAmount })).invoice;
  const [first, second] = [await bill(41_111), await bill(123_456)];
  const attachmentId = (await site.admin.upload(pdfBytes(), { name: 'Hours.pdf', asAttachment: true })).file.id;
  const { invoice: attached } = await sendInvoice(site.admin, {
    clientEmail: client.email,
    attachmentId,
    status: 'PAID',
  });
  await tab.openAdmin('bank');
  const csv = `${dayOf(Date.now())},E-TRANSFER ${first.number},,411.11\n${dayOf(Date.now())},RENT,900.00,`;
  await user.upload(await field('Bank file'), new File([csv], 'bank.csv'));
  await find('row', /Likely By number and amount/);
  await press('Record 1 payment');
  await find('row', /Recorded/);

  await tab.openPortal('/client-portal?tab=invoices', client);
  await screen.findByText('Payment, e-Transfer');
  await press(`Invoice ${attached.number}`);
  await screen.findByText(/goes with the invoice’s email, and is not kept here/);
  await press('Close');
  await press(`Invoice ${second.number}`);
  await press(/^Amount \$1,234.56/);
  await waitFor(async () => expect(await navigator.clipboard.readText()).toBe('1234.56'));
});
