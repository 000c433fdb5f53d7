// One visit by a home, in which every kind of action is done. Its parts run side by side, as the outbox's subjects do.
import { randomUUID } from 'node:crypto';
import { describeUpload } from '../api-client';
import type { Cluster } from '../cluster';
import { dueIn } from '../requests';
import { pdfBytes, readablePdf } from '../sample-files';
import type { SeededRandom } from '../seeded-random';
import { anyFile, CHUNK_BYTES, sendFile } from './files';
import { type Home, log } from './home';
import type { Link } from './link';

export interface Sitting {
  home: Home;
  /** The home's mark and the round. */
  tag: string;
  random: SeededRandom;
  sql: Cluster['sql'];
  client: Link;
  partner: Link;
  staff: Link;
}

/** Each answer is later taken back or changed, so that a late copy which took effect would show. */
async function checklist({ home, tag, random, client, staff }: Sitting) {
  const lines = [{ label: 'A' }, { label: 'B' }, { label: 'C' }, { label: 'D', rules: { answerType: 'TEXT' } }];
  const title = `Papers ${tag}`;
  await staff.act('request', 'requestSend', { clientIds: [home.client.id], title, dueOn: dueIn(400), items: lines });
  const { myRequests } = await client.query('{ myRequests { id title items { id } } }');
  const { id, items } = myRequests.find((request) => request.title === title);
  const [a, b, c, d] = items.map((item) => item.id);

  await client.act('answer', 'requestItemSkip', { id: a, notApplicable: true, note: `Not A ${tag}` });
  await client.act('answer', 'requestItemSkip', { id: a, notApplicable: false });
  await client.act('answer', 'requestItemSkip', { id: b, notApplicable: true, note: `Not B ${tag}` });
  let answer: string | null = null;
  for (const next of [`Yes ${tag}`, `No ${tag}`, `Yes ${tag}`]) {
    await client.act('question', 'requestItemAnswer', { id: d, answer: next, was: { answer } });
    answer = next;
  }
  const wrong = await sendFile(client, home, `Wrong ${tag}`, anyFile(random), { requestItemId: c });
  const right = await sendFile(client, home, `Right ${tag}`, anyFile(random), { requestItemId: c });
  await client.act('withdrawal', 'fileWithdraw', { id: wrong.id });
  wrong.withdrawn = true;
  log(home, 'FILE_WITHDRAWN');
  await client.act('finish', 'requestFinish', { id });

  const blank = { answer: null, clientNote: null, files: [] };
  const expected = [
    { ...blank, state: 'NEEDED' },
    { ...blank, state: 'NOT_APPLICABLE', clientNote: `Not B ${tag}` },
    { ...blank, state: 'PROVIDED', files: [{ id: right.id }] },
    { ...blank, state: 'PROVIDED', answer },
  ];
  home.checklists.push({ id, title, items: expected });
}

async function secondThoughts({ home, tag, random, sql, client }: Sitting) {
  const kept = await sendFile(client, home, `Kept ${tag}`, anyFile(random));
  const moved = await sendFile(client, home, `Moved ${tag}`, anyFile(random));
  // In the reader's place, since these files hold no slips.
  await sql("update client_file set doubt = 'PERSON' where id = any($1)", [[kept.id, moved.id]]);
  await client.act('doubt-answer', 'fileDoubtAnswer', { id: kept.id, clientId: null });
  await client.act('doubt-answer', 'fileDoubtAnswer', { id: moved.id, clientId: home.partner.id });
  moved.ownerId = home.partner.id;
  log(home, 'FILE_MOVED_OUT');

  const bytes = pdfBytes(4 * CHUNK_BYTES);
  const details = describeUpload(bytes, { name: `Discarded ${tag}.pdf` });
  await client.upload(details, bytes, CHUNK_BYTES, 2 * CHUNK_BYTES);
  await client.act('discard', 'fileUploadCancel', { uploadId: details.uploadId });
  home.cancelled.push(details.name);
  log(home, 'UPLOAD_CANCELLED');
}

async function profile({ home, tag, client }: Sitting) {
  for (const companyName of [`Farm ${tag}`, `Shop ${tag}`, `Farm ${tag}`]) {
    const was = { firstName: 'First', lastName: home.mark, phone: '', companyName: home.companyName ?? '' };
    await client.act('profile', 'profileUpdate', { ...was, companyName, was });
    home.companyName = companyName;
    log(home, 'DETAILS_CHANGED');
  }
}

async function messages({ home, tag, client, staff }: Sitting) {
  async function say(link: Link, body: string) {
    const input = { draftId: randomUUID(), clientId: home.client.id, body };
    const { message } = await link.act(link === staff ? 'reply' : 'message', 'messageSend', input, 'message { id }');
    home.thread.push({ body, unread: link === staff });
    return message.id;
  }
  await client.act('messages-read', 'messageMarkRead', { id: await say(staff, `Read ${tag}`) });
  for (const message of home.thread) message.unread = false;
  for (const word of ['One', 'Two', 'Two']) await say(client, `${word} ${tag}`);
  await say(staff, `Unread ${tag}`);

  for (const message of [`Read ${tag}`, `Unread ${tag}`]) {
    await staff.act('reminder', 'reminderSend', { clientIds: [home.client.id], message });
    home.reminders.push({ message, read: message.startsWith('Read') });
  }
  const { reminders } = await client.query('{ reminders { nodes { id message } } }');
  const { id } = reminders.nodes.find(({ message }) => message === `Read ${tag}`);
  await client.act('reminder-read', 'reminderMarkRead', { id });
}

/** The figures are worked out here, and none is taken from a reply. */
async function money({ home, tag, random, staff }: Sitting) {
  const clientId = home.client.id;
  async function record(kind: string, mutation: string, action: string, input: object, fields = '') {
    const payload = await staff.act(kind, mutation, { requestId: randomUUID(), ...input }, fields);
    log(home, action);
    return payload;
  }
  async function bill() {
    const unitPrice = random.int(20_000, 300_000);
    const lines = [{ description: `Work ${tag}`, quantity: 1, unitPrice, gst: true, pst: false }];
    const input = { clientId, lines, useCredit: false };
    const { invoice } = await record('invoice', 'invoiceSend', 'INVOICE_ISSUED', input, 'invoice { id }');
    const total = unitPrice + Math.round(unitPrice / 20);
    const expected = { id: invoice.id, total, balance: total };
    home.invoices.push(expected);
    return expected;
  }
  async function pay(invoice: Home['invoices'][number], amount: number, reference: string) {
    await record('payment', 'paymentRecord', 'PAYMENT_RECORDED', { invoiceId: invoice.id, amount, reference });
    invoice.balance -= amount;
  }

  const [first, second] = await Promise.all([bill(), bill()]);
  // Two cheques for one amount, entered at one moment, are two payments.
  const part = random.int(1, 5000);
  await Promise.all([pay(first, part, 'Good'), pay(first, part, 'Bounced'), pay(second, random.int(1, 5000), 'Part')]);
  const { ledgerEntries } = await staff.query(
    `{ ledgerEntries(filter: { invoiceId: "${first.id}" }) { nodes { id reference } } }`,
  );
  const bounced = ledgerEntries.nodes.find(({ reference }) => reference === 'Bounced');
  await staff.act('reversal', 'ledgerEntryReverse', { id: bounced.id, reason: 'Returned by the bank' });
  first.balance += part;
  log(home, 'ENTRY_REVERSED');

  const [over, applied, refunded] = [random.int(4001, 9000), random.int(1, 2000), random.int(1, 2000)];
  await pay(first, first.balance + over, 'Too much');
  // What the invoice did not take is logged apart.
  log(home, 'PAYMENT_RECORDED');
  await Promise.all([
    record('credit', 'creditApply', 'CREDIT_APPLIED', { invoiceId: second.id, amount: applied }),
    record('refund', 'refundRecord', 'REFUND_RECORDED', { clientId, amount: refunded }),
  ]);
  first.balance = 0;
  second.balance -= applied;
  home.credit += over - applied - refunded;
}

/** Both sign at one moment, so either may be the last, in either process. */
async function signature({ home, tag, client, partner, staff }: Sitting) {
  const title = `Form ${tag}`;
  const labels = { clientId: home.client.id, staffOnly: true };
  const { id: fileId } = await sendFile(staff, home, title, readablePdf(title), labels);
  const signers = [
    { email: home.client.email, page: 1, x: 0.1, y: 0.5 },
    { email: home.partner.email, page: 1, x: 0.1, y: 0.7, capacity: 'REPRESENTATIVE' },
  ];
  const sending = { fileId, requestId: randomUUID(), signers };
  const { id } = (await staff.act('signature-request', 'signatureRequestSend', sending, 'signatureRequest { id }'))
    .signatureRequest;
  const typedNames = ['Ann Signer', 'Bo Signer'];
  const proof = { id, consent: true, password: home.client.password };
  await Promise.all(
    [client, partner].map((link, at) =>
      link.act('signature', 'signatureSign', { ...proof, typedName: typedNames[at] }),
    ),
  );
  home.signatures.push({ id, title, typedNames });
  log(home, 'SIGNATURE_REQUESTED');
  log(home, 'SIGNATURE_GIVEN', 2);
  log(home, 'SIGNATURE_SEALED');
}

export async function sit(sitting: Sitting) {
  await Promise.all([checklist, secondThoughts, profile, messages, money, signature].map((part) => part(sitting)));
  await Promise.all([sitting.client, sitting.partner, sitting.staff].map((link) => link.deliverLateCopies()));
}
