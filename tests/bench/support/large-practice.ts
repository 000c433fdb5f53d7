import pg from 'pg';
import { CLIENTS_FOR_LOGINS } from '../../support/inserted-people';

const FILES_EACH = 1000 / 3;

/** A surname that only client number `n` has. */
const SURNAME = `initcap(translate(substr(md5(n::text), 1, 8), '0123456789', 'ghiklmnors'))`;

const CLIENTS = `
  insert into account (id, email, first_name, last_name, is_demo, search_text, created_at, updated_at, accepted_at)
  select md5('client' || n)::uuid, n || '@example.com', 'Sample', ${SURNAME}, false,
    lower('sample ' || ${SURNAME} || ' ' || n || '@example.com'), now() - n * interval '1 hour', now(), now()
  from generate_series(1, $1) n`;

// Each client has one request under way and two finished, of fourteen items each.
const REQUESTS = `
  insert into document_request (id, client_id, title, due_on, search_text, state, follow_up_on, created_at)
  select md5('request' || n || '/' || age)::uuid, md5('client' || n)::uuid, 'Sample return ' || age,
    current_date + (n % 4) * 20 - 15 - age * 365, 'sample return ' || age,
    case when age > 0 then 'complete' when n % 7 = 0 then 'to-review' else 'open' end, current_date + 300, now()
  from generate_series(1, $1) n, generate_series(0, 2) age`;

const ITEMS = `
  insert into request_item (id, request_id, position, label, state)
  select md5(id || '/' || place)::uuid, id, place, 'Sample item ' || place,
    case when state = 'complete' then 'accepted' when state = 'to-review' or place < 5 then 'provided' else 'needed' end
  from document_request, generate_series(0, 13) place`;

// Eight years of files, oldest first. The newest five of each client answer the request under way, and 1% are unreviewed.
const FILES = `
  insert into client_file (id, owner_id, uploader_id, upload_id, batch_id, name, search_text, size, received_bytes, sha256, media_type,
    category, state, created_at, touched_at, received_at, announced_at, reviewed_at, read_at, words, request_item_ids)
  select gen_random_uuid(), md5('client' || owner)::uuid, md5('client' || owner)::uuid, n, n, name, lower(name), 200000, 200000, repeat(md5(name), 2),
    'application/pdf', 'GENERAL', 'received', at, at, at, at, case when n >= $2 / 100 then at end,
    at, array(select hashint4(n % (place * place * 50)) from generate_series(1, 8) place),
    case when n / $1 < 5 then array[md5(md5('request' || owner || '/0')::uuid || '/' || n / $1)::uuid] else '{}' end
  from (
    select n, n % $1 + 1 as owner, now() - interval '2922 days' * (n::float8 / $2) as at,
      (array['Bank statement', 'Fuel receipt', 'T4 slip', 'Invoice', 'Donation receipt', 'IMG', 'Scan', 'Payroll summary',
        'Notice of assessment', 'Lease'])[abs(hashint4(n)) % 10 + 1] || ' ' || n::bigint * 7919 % 9999991 || '.pdf' as name
    from generate_series($2 - 1, 0, -1) n) made`;

const MESSAGES = `
  insert into message (id, client_id, author_id, draft_id, from_firm, body, is_latest, created_at, read_at)
  select gen_random_uuid(), md5('client' || n)::uuid, md5('client' || n)::uuid, age, false, 'A sample message', age = 0,
    now() - age * interval '30 days' - n * interval '1 minute', case when age > 0 or n % 20 > 0 then now() end
  from generate_series(1, $1) n, generate_series(0, 9) age`;

// A fifth of the clients, so that their own share grows with the firm, and fills a page of 50 at both sizes.
const LIMITED_COLLEAGUE = `
  insert into account (id, email, role, is_demo, search_text, created_at, updated_at, accepted_at)
  values (md5('limited')::uuid, 'limited@example.com', 'LIMITED', false, '', now(), now(), now());
  update client set assignee_id = md5('limited')::uuid where id in (select md5('client' || n)::uuid from generate_series(2, 3000, 5) n)`;

const FILE_INDEXES = `select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
  from pg_index where indrelid = 'client_file'::regclass and not indisunique`;

/** Fills a migrated database with rows alone. Client 1 and the colleague take the demo client's password. Returns what to search for. */
export async function fillPractice(databaseUrl: string, clients: number) {
  const db = new pg.Client(databaseUrl);
  await db.connect();
  try {
    const indexes = (await db.query(FILE_INDEXES)).rows;
    await db.query(`set maintenance_work_mem = '512MB'; drop index ${indexes.map(({ name }) => name).join()}`);
    await db.query(CLIENTS, [clients]);
    await db.query(CLIENTS_FOR_LOGINS);
    await db.query(LIMITED_COLLEAGUE);
    for (const sql of [REQUESTS, MESSAGES]) await db.query(sql, [clients]);
    await db.query(ITEMS);
    await db.query(FILES.replaceAll('$1', String(clients)).replaceAll('$2', String(Math.round(clients * FILES_EACH))));
    for (const { definition } of indexes) await db.query(definition);
    await db.query(`update account set password_hash = (select password_hash from account where email = 'client@example.com')
      where email in ('1@example.com', 'limited@example.com')`);
    for (const sql of ['vacuum analyze', 'checkpoint']) await db.query(sql);
    const [{ surname }] = (await db.query(`select ${SURNAME} as surname from (select 42 as n) one`)).rows;
    return { email: '1@example.com', surname, fileNumber: String((54_321 * 7919) % 9_999_991) };
  } finally {
    await db.end();
  }
}
