import { randomUUID } from 'node:crypto';
import { type ApiClient, describeUpload } from './api-client';
import { ledgerRecords, sendInvoice } from './invoices';
import { dueIn, requestsOf, sendRequest } from './requests';
import { pdfBytes } from './sample-files';
import { sendLetter } from './signing';
import { SoftwarePasskey } from './software-passkey';
import type { TestApp } from './test-app';
import { addAuthenticator, confirmed } from './two-step';

const KINDS =
  `client company colleague invitee session passkey file spareFile textFile firmFile upload request item answeredItem message reminder
  question taxReturn invoice paidInvoice earlyInvoice entry creditNote invoiceDraft invoiceSchedule mail signature signer staged delivery`.split(
    /\s+/,
  );

/** The id of one record of each kind, and a word that is in every name, address and text of theirs. */
export type Records = Record<string, string> & { word: string };

/** Ids that name nothing. */
export const madeUpRecords = (word: string): Records => ({
  ...Object.fromEntries(KINDS.map((kind) => [kind, randomUUID()])),
  word,
});

/** A client and their corporation, with real records of every kind, made through the API as they would be in use. */
export async function clientWithRecords(app: TestApp, admin: ApiClient, word: string, assignee?: ApiClient) {
  const email = `${word}@example.com`;
  const bill = async (details: object = {}) =>
    (await sendInvoice(admin, { clientName: word, clientEmail: email, description: word, ...details })).invoice.id;
  // Sent before there is an account, so it is theirs by its address alone.
  const earlyInvoice = await bill();
  const client = await app.client({ email, lastName: word });
  const pending = await admin.mutate('invitationSend', { email: `${word}-invited@example.com` }, 'client { id }');
  const lapsed = await admin.mutate('invitationSend', { email: `${word}-lapsed@example.com` }, 'client { id }');
  await app.mailbox.waitFor(`${word}-lapsed@example.com`);
  await app.sql('update password_link set expires_at = created_at where account_id = $1', [lapsed.client.id]);

  const corporation = { kind: 'CORPORATION', companyName: `${word} Ltd.`, tags: [word], notes: `Note on ${word}` };
  const { client: company } = await admin.mutate('clientCreate', corporation, 'client { id }');
  await admin.mutate('householdJoin', { clientIds: [client.id, company.id] });
  await admin.mutate('clientAccessGrant', { clientId: company.id, email });
  for (const { id } of assignee ? [client, company] : [])
    await admin.mutate('clientAssign', { clientId: id, staffId: assignee!.id });

  const device = new SoftwarePasskey(app.server.url.replace('127.0.0.1', 'localhost'));
  const { options } = await confirmed(client, 'passkeyBegin', {}, 'options');
  const { recoveryCodes } = await client.mutate(
    'passkeyAdd',
    { name: word, passkey: device.create(options) },
    'recoveryCodes',
  );
  await addAuthenticator(client);
  await app
    .visitor()
    .begin('sessionCreate', { email, password: client.password, secondFactor: { code: recoveryCodes[0] } });
  const { sessions, secondFactors } = await client.query(
    '{ sessions { id current } secondFactors { passkeys { id } } }',
  );

  await sendRequest(admin, [client.id], {
    title: word,
    dueOn: dueIn(3),
    items: [{ label: word }, { label: `${word} too` }, { label: `${word}?`, rules: { answerType: 'TEXT' } }],
  });
  await sendRequest(admin, [client.id], { title: `${word} finished` });
  const [request, finished] = await requestsOf(client, { view: 'OWED' });
  await client.mutate('requestFinish', { id: finished.id });

  await admin.mutate('taxProfileUpdate', { clientId: client.id, business: 'self' });
  const { returnId } = await admin.mutate(
    'returnCreate',
    { clientId: client.id, kind: 'T1', taxYear: 2025 },
    'returnId',
  );
  await admin.mutate('returnUpdate', { id: returnId, note: `Note on ${word}` });

  const upload = async (sender: ApiClient, details: object = {}) => {
    const marked = pdfBytes();
    marked.write(word, marked.length - word.length);
    return (await sender.upload(marked, { name: `${word}.pdf`, batchSize: 1, ...details })).file.id;
  };
  const files = {
    file: await upload(client, { requestItemId: request.items[1].id }),
    spareFile: await upload(client),
    textFile: (await client.upload(Buffer.alloc(pdfBytes().length, `${word} `), { name: `${word}.txt` })).file.id,
    firmFile: await upload(admin, { clientId: client.id }),
  };
  const bytes = pdfBytes();
  const unfinished = describeUpload(bytes, { name: `${word}.pdf` });
  await client.sendChunk(unfinished, 0, bytes.subarray(0, 100));

  await client.mutate('messageSend', { draftId: randomUUID(), body: word });
  const { message } = await admin.mutate(
    'messageSend',
    { clientId: client.id, draftId: randomUUID(), body: word },
    'message { id }',
  );
  await admin.mutate('reminderSend', { clientIds: [client.id], message: word });
  const [invoice, paidInvoice] = [await bill(), await bill()];
  const ledger = await ledgerRecords(admin, client.id, paidInvoice);
  await admin.mutate('invoiceMarkPaid', { id: paidInvoice });

  const letter = await sendLetter(admin, client.id);
  await admin.mutate('signerVerify', {
    id: letter.signers[0].id,
    method: 'OTHER',
    note: word,
    verifiedOn: '2026-01-05',
  });

  const [staged, delivery] = [
    (await admin.upload(Buffer.from('Staged'), { name: 'Staged.txt', asAttachment: true })).file.id,
    randomUUID(),
  ];
  // Inserted, since a real one takes a second process to read it.
  const held = await upload(admin, { clientId: client.id, staffOnly: true });
  await app.sql(
    'insert into delivery select $1, $2, id, $3, null, true, false, now() from tax_return where client_id = $2',
    [delivery, client.id, held],
  );

  const records: Records = {
    word,
    client: client.id,
    company: company.id,
    colleague: (await app.staff('STAFF')).id,
    invitee: pending.client.id,
    session: sessions.find(({ current }) => !current).id,
    passkey: secondFactors.passkeys[0].id,
    ...files,
    upload: unfinished.uploadId,
    question: request.items[2].id,
    taxReturn: returnId,
    request: request.id,
    item: request.items[0].id,
    answeredItem: request.items[1].id,
    message: message.id,
    reminder: (await client.query('{ reminders { nodes { id } } }')).reminders.nodes[0].id,
    invoice,
    staged,
    delivery,
    signature: letter.id,
    signer: letter.signers[0].id,
    paidInvoice,
    earlyInvoice,
    ...ledger,
    mail: (await admin.query(`{ invoice(id: "${invoice}") { mail { id } } }`)).invoice.mail.id,
  };
  return { client, records };
}
