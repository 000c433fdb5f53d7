import { isDeepStrictEqual } from 'node:util';
import type { ApiClient } from '../api-client';
import type { Cluster } from '../cluster';
import { sha256 } from '../sample-files';
import { isSealed, pageTexts } from '../signing';
import type { ReceivedMail } from '../smtp';
import { openBucket } from './bucket';
import { type Home, marksIn } from './home';
import type { Traffic } from './link';

export const CHECKS = {
  stored: 'Files stored and logged once, with the right client',
  hash: 'Files read from the bucket with the right hash',
  download: 'Files that their clients downloaded with the right hash',
  announced: "Batches' files named in exactly one notice",
  objects: 'Files with no object that no row names',
  gone: 'Withdrawn and discarded files that are gone',
  quota: 'Clients with no other file, and the right quota total',
  checklist: 'Checklists with the last answers, and one notice that they are finished',
  thread: 'Threads and reminders whole, in order and rightly marked read',
  profile: 'Profiles with the last change',
  invoice: 'Invoices mailed once, with the right total and balance',
  account: "Accounts right to the cent, and the firm's total",
  sealed: 'Signature requests with exactly one sealed copy, which verifies',
  log: 'Audit logs with each action once',
  privacy: "Replies, mails and tries at a neighbour's records that gave nothing of another's",
};

/** For each check, how many were made, and what was found wherever it failed. */
export type Reckoning = Record<keyof typeof CHECKS, { made: number; wrong: string[] }>;

interface Books {
  cluster: Cluster;
  bucket: ReturnType<typeof openBucket>;
  /** Mail is sent at least once. A copy has the same Message-ID, by which a mailbox drops it. */
  mails: ReceivedMail[];
  check: (name: keyof Reckoning, about: string, found: unknown, expected: unknown) => void;
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

const owedBy = ({ invoices, credit }: Home) => sum(invoices.map(({ balance }) => balance)) - credit;

const mailsTo = ({ mails }: Books, address: string, subject: string) =>
  mails.filter((mail) => mail.recipients.includes(address) && mail.subject!.includes(subject));

async function reckonFiles(books: Books, { mark, client, partner, files, cancelled, signatures }: Home) {
  const { cluster, bucket, check } = books;
  const rows = await cluster.sql(
    `select id, name, state, owner_id, doubt, (select sealed_key from blob where id = client_file.id) as "sealedKey",
       array(select to_json(file_chunk) from file_chunk where file_id = client_file.id order by start) as chunks,
       (select count(*)::int from audit_event where file_id = client_file.id and action = 'FILE_UPLOADED') as logged
     from client_file where owner_id = any($1)`,
    [[client.id, partner.id]],
  );
  const named = (name: string) => rows.filter((row) => row.name === name);
  const notices = mailsTo(books, 'admin@example.com', `from First ${mark}`);
  for (const [at, { id, name, ownerId, withdrawn, inBatch, sha256: hash }] of files.entries()) {
    const row = rows.find((each) => each.id === id) ?? { id, chunks: [] };
    check('objects', name, await bucket.straysOf(row), []);
    if (withdrawn) {
      const { status } = await client.fetch(`/files/${id}`);
      check('gone', name, [row.state, row.chunks, status], ['withdrawn', [], 404]);
      continue;
    }
    const found = named(name).map((each) => [each.id, each.state, each.owner_id, each.doubt, each.logged]);
    check('stored', name, found, [[id, 'received', ownerId, null, 1]]);
    check('hash', name, await bucket.read(row).then(sha256, String), hash);
    if (!inBatch || at % 20 === 0) check('download', name, await client.download(id).then(sha256, String), hash);
    if (inBatch) check('announced', name, notices.filter(({ text }) => text!.includes(name)).length, 1);
  }
  for (const name of cancelled) check('gone', name, named(name), []);

  const { usedBytes } = (await client.query('{ storage { usedBytes } }')).storage;
  // The firm's files take none of a client's room.
  const counted = files.filter((file) => file.ownerId === client.id && !file.withdrawn && !('staffOnly' in file));
  const expected = [files.length + signatures.length, sum(counted.map(({ size }) => size))];
  check('quota', mark, [rows.length, usedBytes], expected);
}

async function reckonActions(books: Books, home: Home) {
  const { mark, client } = home;
  const { cluster, check } = books;
  const { viewer, messages, reminders, requests } = await client.query(`{
    viewer { companyName }
    messages(first: 100) { nodes { body unread } }
    reminders(first: 100) { nodes { message readAt } }
    requests { nodes { title finishedAt items { state answer clientNote files { id } } } } }`);
  check('profile', mark, viewer.companyName, home.companyName);
  const reminded = reminders.nodes.map(({ message, readAt }) => ({ message, read: readAt !== null }));
  check('thread', mark, [messages.nodes.toReversed(), reminded.toReversed()], [home.thread, home.reminders]);
  for (const { title, items } of home.checklists) {
    const found = requests.nodes.filter((each) => each.title === title).map((each) => [each.items, !!each.finishedAt]);
    const notices = mailsTo(books, 'admin@example.com', `has finished: ${title}`);
    check('checklist', title, [found, notices.length], [[[items, true]], 1]);
  }
  const logged = await cluster.sql(
    'select action, count(*)::int from audit_event where client_id = $1 and action = any($2) group by action',
    [client.id, Object.keys(home.logged)],
  );
  check('log', mark, Object.fromEntries(logged.map(({ action, count }) => [action, count])), home.logged);
}

async function reckonMoney(books: Books, home: Home) {
  const { mark, client, credit } = home;
  const { invoices, clientAccount } = await client.query(`{
    invoices(first: 100) { nodes { id number total balance } }
    clientAccount(clientId: "${client.id}") { ageing { balance credit } } }`);
  for (const expected of home.invoices) {
    const { number, ...found } = invoices.nodes.find(({ id }) => id === expected.id) ?? {};
    const mailed = mailsTo(books, client.email, `nvoice ${number} `).length;
    books.check('invoice', `${number} of ${mark}`, [found, mailed], [expected, 1]);
  }
  const expected = [home.invoices.length, { balance: owedBy(home), credit }];
  books.check('account', mark, [invoices.nodes.length, clientAccount.ageing], expected);
}

async function reckonSignatures({ cluster, check }: Books, { client, signatures }: Home) {
  for (const { id, title, typedNames } of signatures) {
    const { status, signedFile } = (
      await client.query(`{ signatureRequest(id: "${id}") { status signedFile { id } } }`)
    ).signatureRequest;
    const copies = await cluster.sql('select id from client_file where name = $1', [`${title} (signed).pdf`]);
    const requests = await cluster.sql('select id from signature_request where title = $1', [title]);
    const bytes = signedFile ? await client.download(signedFile.id) : Buffer.alloc(0);
    const [page = ''] = pageTexts(bytes);
    const missing = [title, ...typedNames].filter((words) => !page.includes(words));
    const found = { status, requests, copies, verifies: isSealed(bytes), missing };
    check('sealed', title, found, {
      status: 'SIGNED',
      requests: [{ id }],
      copies: [signedFile],
      verifies: true,
      missing: [],
    });
  }
}

async function reckonPrivacy({ mails, check }: Books, { mark, client, partner }: Home, neighbour: Home) {
  for (const { recipients, subject, text } of mails) {
    if (!recipients.includes(client.email) && !recipients.includes(partner.email)) continue;
    const others = [...marksIn(`${subject} ${text}`)].filter((other) => other !== mark);
    check('privacy', `"${subject}" to ${mark}`, others, []);
  }
  const { checklists, invoices, signatures, files } = neighbour;
  const theirs = { request: checklists, invoice: invoices, signatureRequest: signatures, file: files };
  for (const [field, [record]] of Object.entries(theirs)) {
    if (!record) continue;
    const { data } = await client.request(`{ ${field}(id: "${record.id}") { id } }`);
    check('privacy', `${mark} asking for a neighbour's ${field}`, data?.[field] ?? null, null);
  }
  const { status } = await client.fetch(`/files/${files[0]!.id}`);
  check('privacy', `${mark} downloading a neighbour's file`, status, 404);
}

/** Compares what was acknowledged with what the database, the bucket, the mailbox and each client's own view now hold. */
export async function reckon(cluster: Cluster, admin: ApiClient, homes: Home[], { replies }: Traffic) {
  const reckoning = Object.fromEntries(Object.keys(CHECKS).map((name) => [name, { made: 0, wrong: [] }])) as Reckoning;
  reckoning.privacy = { made: replies.read, wrong: [...replies.foreign] };
  const { received } = cluster.mailbox;
  const books: Books = {
    cluster,
    bucket: openBucket(cluster),
    mails: [...new Map(received.map((mail) => [mail.messageId, mail])).values()],
    check(name, about, found, expected) {
      reckoning[name].made++;
      if (isDeepStrictEqual(found, expected)) return;
      reckoning[name].wrong.push(`${about}: ${JSON.stringify(found)}, and not ${JSON.stringify(expected)}`);
    },
  };
  await Promise.all(
    homes.map(async (home, index) => {
      home.client.url = cluster.apps[index % 2]!.url;
      for (const part of [reckonFiles, reckonActions, reckonMoney, reckonSignatures]) await part(books, home);
      await reckonPrivacy(books, home, homes.at(index - 1)!);
    }),
  );
  const { ageing } = await admin.query('{ ageing { total { balance } } }');
  books.check('account', 'the firm', ageing.total.balance, sum(homes.map(owedBy)));
  return { reckoning, mails: books.mails.length, repeatedMails: received.length - books.mails.length };
}
