import { invoiceLimits } from '#common/limits';
import { expect, field, fill, find, screen, test, user } from '../support/components/test';
import { newEmail } from '../support/people';
import { pdfBytes } from '../support/sample-files';

const attach = async (name: string, bytes: Buffer) =>
  user.setup({ applyAccept: false }).upload(await field('Attachment'), new File([bytes], name));

test('each mistake is named at its field, nothing typed is lost, and a lost reply sends once', async ({
  tab,
  site,
}) => {
  await tab.openAdmin('invoices');
  const send = await find('button', 'Send Invoice');
  await user.click(send);
  await screen.findByText('Please fill in all required fields.');
  expect(await field('Client Name')).toHaveFocus();

  await fill({ 'Client Name': 'Sample 陳', 'Client Email': 'sample@' });
  const [amount, due] = [await field(/^Invoice Amount/), await field(/^Amount Due/)];
  await fill({ 'Invoice Amount': '-5', 'Amount Due': '1234.567' });
  await user.click(send);
  expect(await field('Client Email')).toHaveAccessibleDescription(/valid email address/);
  expect(amount).toHaveAccessibleDescription(/zero or more/);
  expect(due).toHaveAccessibleDescription(/at most two decimal places/);
  await screen.findByText(/The PDF cannot draw 陳/);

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
