import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '#common/limits';
import { restoreFromSeries } from '../../server/src/commands/restore';
import { verify } from '../../server/src/commands/verify';
import { sections } from '../../server/src/modules/retention/export/sections';
import { reachOf, readForeignKeys } from '../../server/src/modules/retention/purge/reach';
import { usualKeepUntil } from '../../server/src/modules/retention/standing';
import { CLIENT_TABLES } from '../../server/src/modules/retention/tables';
import { runTimedTasks } from '../../server/src/timed-tasks';
import type { ApiClient } from '../support/api-client';
import { backupStatus, byHand } from '../support/backup-runs';
import { allRows, newInstallation, runCommand } from '../support/backups';
import { clientWithRecords, type Records } from '../support/client-records';
import { expectEveryTableDeclared } from '../support/declared-tables';
import { sendInvoice } from '../support/invoices';
import { dueIn, sendRequest } from '../support/requests';
import { pdfBytes, sha256 } from '../support/sample-files';
import { objectsOf } from '../support/stored-files';
import { leavingSteps } from '../support/leaving';
import { useTestApp } from '../support/test-app';
import { unzip } from '../support/unzip';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });
const db = () => app.server.platform.db;
const WORD = 'zebrafinch';

let admin: ApiClient, owner: ApiClient, records: Records, others: Records;

const { settled, makeDue } = leavingSteps(app, () => admin);

beforeAll(async () => {
  admin = await app.admin();
  ({ client: owner, records } = await clientWithRecords(app, admin, WORD));
  ({ records: others } = await clientWithRecords(app, admin, 'sandpiper'));
  // The early one stays with the bare address, which they share with their corporation.
  await app.sql('update invoice set client_id = $1 where id = any($2)', [
    records.client,
    [records.invoice, records.paidInvoice],
  ]);
  await admin.mutate('clientUpdate', { id: records.client, notes: 'Slow to pay' });
  await owner.mutate('requestItemSkip', { id: records.item, note: 'Sold the farm' });
  await admin.mutate('clientHoldPlace', { clientId: records.client, reason: `Audit of ${WORD}` });
  await settled();
});

const purge = (clientIds: string[], password = admin.password) =>
  admin.mutate('clientPurge', { clientIds, password }, 'erased { name contents invoiceNumbers erasedBy } skipped');

const exported = async (person: ApiClient, query = '') =>
  new Map(await unzip(await person.fetch(`/exports/client.zip${query}`)));
const textIn = (files: Map<string, Buffer>) => [...files.values()].join('\n');

describe('no kind of record can escape', () => {
  test('every table is declared in retention/tables.ts, as its foreign keys show it to be', async () => {
    await expectEveryTableDeclared(db());
  });

  test('clientWithRecords has a row in each of a client’s tables, and each table’s section exports something', async () => {
    const [reach, { platform, services }] = [reachOf('client', await readForeignKeys(db())), app.server];
    const em = db().em();
    const reader = { id: admin.id, isAdmin: true, role: 'OWNER' };
    const gathering = { platform, use: services, em, client: await em.findOneOrFail('Client', records.client), reader };
    await app.sql('insert into file_taken values ($1, $2, now())', [admin.id, records.file]);
    for (const [table, fate] of Object.entries(CLIENT_TABLES)) {
      const rows = await app.sql(`select from "${table}" where ${reach.get(table)}`, [[records.client]]);
      expect(rows, table).not.toEqual([]);
      if ('exportedAs' in fate) expect(await sections[fate.exportedAs](gathering), table).not.toEqual([]);
    }
  });

  test('a table that the purge has never heard of goes too, with its bytes, and only for that client', async () => {
    await app.sql(`create table later (id uuid primary key, client_id uuid not null references client);
      create table later_part (later_id uuid not null references later, bytes uuid references blob)`);
    onTestFinished(async () => void (await app.sql('drop table later_part, later')));
    const [gone, kept] = [await app.client(), await app.client()];
    for (const { id } of [gone, kept]) {
      const blob = await db().transaction((tx) => app.server.platform.blobs.store(tx, randomUUID(), Buffer.from(id)));
      await app.sql(
        'with made as (insert into later values (gen_random_uuid(), $1) returning id) insert into later_part select id, $2 from made',
        [id, blob.id],
      );
    }
    const [{ bytes }] = await app.sql(
      'select bytes from later_part join later on later.id = later_id where client_id = $1',
      [gone.id],
    );
    await makeDue(gone.id);
    expect((await purge([gone.id])).skipped).toEqual([]);
    expect(await app.sql('select client_id from later_part join later on later.id = later_id')).toEqual([
      { client_id: kept.id },
    ]);
    expect(await app.sql('select from blob where id = $1', [bytes])).toEqual([]);
  });
});

describe('the export', () => {
  test('has everything of the client’s in folders, each file linked from the index, and nothing of staff’s or anyone else’s', async () => {
    const files = await exported(owner);
    expect([...files.keys()].map((path) => path.replace(/\d[\d-]+/, 'N')).toSorted()).toEqual([
      'Deliveries.txt',
      'Details.txt',
      'Documents/N/2026 Tax return engagement.pdf',
      `Documents/N/${WORD}.pdf`,
      `Documents/No year/${WORD} (2).pdf`,
      `Documents/No year/${WORD}.pdf`,
      `Documents/No year/${WORD}.txt`,
      'Invoices/Credit note INV-NC1.pdf',
      ...Array(3).fill('Invoices/Invoice INV-N.pdf'),
      'Invoices/Receipt INV-N.pdf',
      'Invoices/Statement.pdf',
      'Messages/Messages.txt',
      'Messages/Reminders.txt',
      `Requests and answers/N ${WORD} finished.txt`,
      `Requests and answers/N ${WORD}.txt`,
      'Returns.txt',
      'Signatures.txt',
      'index.html',
    ]);
    const index = String(files.get('index.html'));
    const links = [...index.matchAll(/href="\.\/([^"]+)"/g)].map(([, href]) => decodeURIComponent(href!));
    expect(['index.html', ...links].toSorted()).toEqual([...files.keys()].toSorted());
    const document = files.get(`Documents/No year/${WORD}.pdf`)!;
    expect([document.equals(await owner.download(records.spareFile)), index.includes(sha256(document))]).toEqual([
      true,
      true,
    ]);
    expect(textIn(files)).toMatch(/Does not apply\s+The client's note: Sold the farm/);
    expect(textIn(files)).not.toMatch(/Slow to pay|Audit of|sandpiper/);
    expect([...(await exported(admin, `?client=${records.client}&for=client`)).keys()]).toEqual([...files.keys()]);
  });

  test('for the firm adds its notes and the history, and names a held file without handing it over', async () => {
    await app.sql("update client_file set scan_verdict = 'infected' where id = $1", [records.spareFile]);
    const files = await exported(admin, `?client=${records.client}`);
    await app.sql('update client_file set scan_verdict = null where id = $1', [records.spareFile]);
    expect(String(files.get('Details.txt'))).toContain('Slow to pay');
    expect(String(files.get('History.csv'))).toContain('CLIENT_EXPORTED');
    expect([...files.keys()].filter((path) => path.startsWith('Documents'))).toHaveLength(5);
    expect(String(files.get('index.html'))).toContain('Left out.');
  });
});

describe('keeping', () => {
  test('six years run from the firm’s own day, leap days included', () => {
    const closings = ['2026-05-01T03:00Z', '2028-02-29T18:00Z'];
    expect(closings.map((at) => usualKeepUntil(new Date(at)))).toEqual(['2032-04-30', '2034-03-01']);
  });

  test('closing a client closes their open requests, and leaving again restarts a shortened term', async () => {
    const client = await app.client();
    await sendRequest(admin, [client.id]);
    await makeDue(client.id);
    await admin.mutate('clientReactivate', { id: client.id });
    expect(await app.sql('select state from document_request where client_id = $1', [client.id])).toEqual([
      { state: 'closed' },
    ]);
    expect((await purge([client.id])).skipped).toEqual([expect.stringContaining('still a client')]);
    await admin.mutate('clientDeactivate', { id: client.id });
    expect((await purge([client.id])).skipped).toEqual([expect.stringContaining('kept until')]);
    const stale = await admin.mutate('clientKeepUntilSet', { clientId: client.id, keepUntil: dueIn(9), was: dueIn(0) });
    expect(stale.userErrors).toMatchObject([{ code: 'EDIT_CONFLICT' }]);
  });

  test('a hold stops a withdrawal, and outlasts a merge', async () => {
    const [kept, duplicate] = [await app.client(), await app.client()];
    const { file } = await kept.upload();
    await admin.mutate('clientHoldPlace', { clientId: kept.id, reason: 'Audit' });
    await admin.mutate('clientHoldPlace', { clientId: duplicate.id, reason: 'Lawsuit' });
    expect((await kept.mutate('fileWithdraw', { id: file.id })).userErrors).toMatchObject([{ code: 'FILE_KEPT' }]);
    expect(await kept.download(file.id)).toHaveLength(file.size);
    await admin.mutate('clientMerge', { clientId: kept.id, duplicateId: duplicate.id });
    const release = async (was: string) =>
      (await admin.mutate('clientHoldRelease', { clientId: kept.id, was })).userErrors;
    expect(await release('Audit')).toMatchObject([{ code: 'EDIT_CONFLICT' }]);
    expect(await release('Audit; Lawsuit')).toEqual([]);

    await makeDue(kept.id);
    expect((await purge([duplicate.id])).skipped).toEqual(['Client not found.']);
    await purge([kept.id]);
    expect(
      await app.sql('select from client where id = any($1) union all select from account where id = any($1)', [
        [kept.id, duplicate.id],
      ]),
    ).toEqual([]);
  });
});

describe('a purge', () => {
  const review = async () =>
    (await admin.query('{ retentionReview { due { id whyKept } held { id } } }')).retentionReview;
  const rowsWith = async (marks: string[]) =>
    Object.entries(await allRows(db())).flatMap(([table, rows]) =>
      rows.filter((row) => marks.some((mark) => row.toLowerCase().includes(mark))).map((row) => `${table} ${row}`),
    );
  let before: string;

  test('is refused for a hold, an open invoice, a wrong password, or a hold placed since the review', async () => {
    await makeDue(records.client);
    expect(await review()).toEqual({ due: [], held: [{ id: records.client }] });
    await admin.mutate('clientHoldRelease', { clientId: records.client });
    expect((await purge([records.client])).skipped).toEqual([expect.stringContaining('1 open invoice')]);
    await admin.mutate('invoiceVoid', { id: records.invoice });
    await admin.mutate('invoiceMarkPaid', { id: records.earlyInvoice });
    expect((await review()).due).toEqual([{ id: records.client, whyKept: null }]);

    expect((await purge([records.client], 'not my password')).userErrors).toMatchObject([{ field: 'password' }]);
    await admin.mutate('clientHoldPlace', { clientId: records.client, reason: 'Just now' });
    expect(await purge([records.client])).toMatchObject({
      erased: [],
      skipped: [expect.stringContaining('legal hold')],
    });
    await admin.mutate('clientHoldRelease', { clientId: records.client });
    await runTimedTasks(app.server);
    expect(await admin.download(records.file)).toBeTruthy();
  });

  test('leaves a login that acts for another client, and is done once however often it is asked', async () => {
    await byHand(app, 'backupStart');
    [{ name: before }] = (await backupStatus(app)).kept;
    await settled();
    const theirs = await rowsWith(['sandpiper', others.client, others.file]);
    const both = await Promise.all([purge([records.client]), purge([records.client])]);
    expect(both.flatMap(({ erased }) => erased)).toEqual([
      {
        name: `Sample ${WORD}`,
        contents: [
          '6 documents',
          '2 requests',
          '2 invoices',
          '2 messages',
          '1 reminder',
          '1 return',
          '1 signature request',
        ],
        invoiceNumbers: ['INV-0002', 'INV-0003'],
        erasedBy: expect.any(String),
      },
    ]);
    expect(both.flatMap(({ skipped }) => skipped)).toEqual([expect.stringContaining('already erased')]);
    expect((await owner.query('{ myClients { id } }')).myClients).toEqual([{ id: records.company }]);
    expect([
      (await admin.fetch(`/files/${records.file}`)).status,
      objectsOf(app.data.env.DATA_DIR, records.file),
    ]).toEqual([404, []]);
    expect(await rowsWith(['sandpiper', others.client, others.file])).toEqual(theirs);
  });

  test('of the rest of the household leaves their name only in the record of it', async () => {
    const rest = (await app.sql('select id from client where search_text like $1', [`%${WORD}%`])).map(({ id }) => id);
    await makeDue(...rest);
    expect((await purge(rest)).erased).toHaveLength(3);
    const left = await rowsWith([WORD, 'slow to pay', 'sold the farm']);
    expect(left.filter((row) => !/^destruction |CLIENT_PURGED/.test(row))).toEqual([]);
    const { word: _, colleague: __, staged: ___, ...ids } = records;
    expect(
      (await rowsWith(Object.values(ids))).filter((row) => !/^(destruction|audit_event|operation) /.test(row)),
    ).toEqual([]);
    expect(await (await admin.fetch('/exports/destructions.csv')).text()).toContain('INV-0002, INV-0003');
    expect(
      (await admin.request('{ auditEvents { nodes { actor { email } client { email } } } }')).errors,
    ).toBeUndefined();
    await expect(app.sql("update audit_event set detail = ''")).rejects.toThrow('append-only');
  });

  test('takes mail that was still waiting, with its PDF, and the invoice’s number is not used again', async () => {
    const client = await app.client();
    app.mailbox.refusals.set(client.email, 451);
    await client.upload(pdfBytes());
    const blobs = (await app.sql('select from blob')).length - 1;
    const { invoice } = await sendInvoice(admin, { clientEmail: client.email });
    await admin.mutate('invoiceMarkPaid', { id: invoice.id });
    await makeDue(client.id);
    await purge([client.id]);
    expect(await app.sql('select from mail where recipient = $1', [client.email])).toEqual([]);
    expect(await app.sql('select from blob')).toHaveLength(blobs);
    expect((await admin.query('{ nextInvoiceNumber }')).nextInvoiceNumber).not.toBe(invoice.number);
    expect((await sendInvoice(admin, { invoiceNumber: invoice.number })).userErrors).toMatchObject([
      { code: 'INVOICE_NUMBER_USED' },
    ]);
  });

  test('leaves the backups from before it and after it whole', async () => {
    app.advance(DAY_MS);
    expect(await byHand(app, 'backupStart')).toMatchObject([{ state: 'good' }]);
    const said: string[] = [];
    for (const name of [before, undefined]) {
      const { config } = await newInstallation({ BACKUP_DIR: app.server.platform.config.backups.folder });
      said.push((await runCommand(() => restoreFromSeries(config, name).then(() => verify(config)))).said);
    }
    expect(said).toEqual([
      expect.stringContaining('Checked 14 files. Each'),
      expect.stringContaining('Checked 8 files. Each'),
    ]);
  });
});
