import { signInAdmin } from '../support/people';
import { sendInvoice, uploadLogo } from '../support/invoices';
import { readablePdf, sha256 } from '../support/sample-files';
import type { Mailbox } from '../support/smtp';

/** Every kind of stored bytes that is not a document: a logo, invoices' PDFs, and the parts of mail that is waiting. */
export async function makeSampleInvoices(url: string, mailbox: Mailbox) {
  const admin = await signInAdmin(url);
  const hashAt = async (path: string) => sha256(Buffer.from(await (await admin.fetch(path)).arrayBuffer()));
  const attach = async (name: string) => {
    const bytes = readablePdf(name);
    return { id: (await admin.upload(bytes, { name, asAttachment: true }, 400)).file.id, sha256: sha256(bytes) };
  };
  const { logo } = await uploadLogo(admin);

  const waitingTo = 'sample-waiting@example.com';
  mailbox.refusals.set(waitingTo, 451);
  const attachment = await attach('Sample timesheet.pdf');
  const waiting = await sendInvoice(admin, { clientEmail: waitingTo, logoId: logo.id, attachmentId: attachment.id });

  const paidTo = 'sample-paid@example.com';
  const paid = await sendInvoice(admin, { clientEmail: paidTo, logoId: logo.id });
  await mailbox.waitFor(paidTo, /from/);
  mailbox.refusals.set(paidTo, 451);
  await admin.mutate('invoiceMarkPaid', { id: paid.invoice.id, sendReceipt: true });

  const paths = [
    `/files/logos/${logo.id}`,
    `/files/invoices/${waiting.invoice.id}`,
    `/files/invoices/${paid.invoice.id}`,
  ];
  return {
    downloads: Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await hashAt(path)]))),
    waiting: { to: waitingTo, pdf: await hashAt(paths[1]!), attachment: attachment.sha256 },
    paidTo,
    unsentAttachment: await attach('Sample still in the form.pdf'),
  };
}
