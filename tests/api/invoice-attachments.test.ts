import { beforeEach, expect, test } from 'vitest';
import { DAY_MS, invoiceLimits } from '#common/limits';
import { runTimedTasks } from '../../server/src/timed-tasks';
import type { ApiClient } from '../support/api-client';
import { INVOICE, sendInvoice } from '../support/invoices';
import { pdfBytes, sha256 } from '../support/sample-files';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();
let admin: ApiClient;
beforeEach(async () => void (admin = await app.admin()));

const issue = async (details?: object) => (await sendInvoice(admin, details)).invoice;
const look = async (id: string, as = admin) => (await as.query(`{ invoice(id: "${id}") { ${INVOICE} } }`)).invoice;
const mailOf = (invoice: any, count = 1) => app.mailbox.waitFor(invoice.clientEmail, /from Quarter Section/, count);
const mailRows = async (to: string) => (await app.sql('select from mail where recipient = $1', [to])).length;
const attach = async (bytes: Buffer, name = 'Relevé.pdf') =>
  (await admin.upload(bytes, { name, asAttachment: true })).file;
const stored = (id: string) => app.server.platform.storage.list(id);
const clean = () => runTimedTasks(app.server);

test('are for staff, and stay out of files, quota, notices and the audit log', async () => {
  const refused = await (await app.client()).upload(pdfBytes(), { asAttachment: true });
  expect(refused.userErrors).toMatchObject([{ code: 'STAFF_ONLY' }]);
  const { file } = await admin.upload(pdfBytes(), { asAttachment: true, batchSize: 1 });
  expect(await admin.query('{ files { totalCount } }')).toEqual({ files: { totalCount: 0 } });
  expect(await app.server.services.files.usedBytes(admin.id)).toBe(0);
  expect(await app.sql('select from audit_event where file_id = $1', [file.id])).toEqual([]);
  expect(await mailRows(admin.email)).toBe(0);
  expect((await admin.fetch(`/files/${file.id}`)).status).toBe(404);
  expect((await admin.mutate('fileWithdraw', { id: file.id })).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
});

test('a document cannot be named as one', async () => {
  const { file } = await (await app.client()).upload();
  expect((await sendInvoice(admin, { attachmentId: file.id })).userErrors).toMatchObject([{ code: 'ATTACHMENT_GONE' }]);
});

test('10 MB is attached, and erased once sent', async () => {
  const bytes = pdfBytes(invoiceLimits.attachedBytes);
  const file = await attach(bytes);
  expect(await stored(file.id)).toHaveLength(2);
  const invoice = await issue({ attachmentId: file.id });
  expect(sha256((await mailOf(invoice)).attachments[1]!.content)).toBe(sha256(bytes));
  await waitFor('the bytes to go', async () => (await stored(file.id)).length === 0);
  expect(await app.sql('select from mail_attachment where mail_id = $1', [invoice.mail.id])).toEqual([]);
  expect(await look(invoice.id)).toMatchObject({ attachmentName: 'Relevé.pdf', attachmentUrl: null });
});

test('a byte more goes as a link for 30 days, and one never used goes after a day', async () => {
  const bytes = pdfBytes(invoiceLimits.attachedBytes + 1);
  const [file, unused] = [await attach(bytes), await attach(pdfBytes())];
  const mail = await mailOf(await issue({ attachmentId: file.id }));
  expect(mail.attachments).toHaveLength(1);
  expect((await sendInvoice(admin, { attachmentId: file.id })).userErrors).toMatchObject([{ code: 'ATTACHMENT_GONE' }]);
  const [link = ''] = /http\S+attachment\?key=\S+/.exec(mail.text!)!;
  expect((await fetch(link.replace(/key=./, 'key=~'))).status).toBe(404);

  app.advance(29 * DAY_MS);
  await clean();
  expect(await stored(unused.id)).toEqual([]);
  expect(sha256(Buffer.from(await (await fetch(link)).arrayBuffer()))).toBe(sha256(bytes));
  app.advance(DAY_MS);
  expect(await (await fetch(link)).text()).toContain('This link has expired');
  await clean();
  expect(await stored(file.id)).toEqual([]);
});
