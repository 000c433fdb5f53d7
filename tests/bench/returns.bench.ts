import pg from 'pg';
import { yearOf } from '#common/time';
import { startYear } from '../support/returns';
import { screenQueries } from '../support/screen-queries';
import type { Row } from './run';
import { asking } from './support/light-client';
import { median, msOf, percentile, takeTurns } from './support/measure';
import type { Stage } from './support/stage';

const [WARM_UP, ROUNDS] = [20, 100];
const MOST_RATIO = 1.5;
const YEAR = yearOf(Date.now());

// One client in five is a corporation. The demo owner looks after one in three.
const CLIENTS = `
  insert into client (id, kind, email, first_name, last_name, company_name, year_end, code, search_text, assignee_id, created_at, updated_at)
  select md5('client' || n)::uuid, case when n % 5 = 0 then 'CORPORATION' else 'PERSON' end, '', name, 'Sample',
    case when n % 5 = 0 then name || ' Sample' end, '12-31', n, lower(name || ' sample ' || n),
    case when n % 3 = 0 then (select id from account where role = 'OWNER' limit 1) end, now(), now()
  from generate_series(1, $1) n, initcap(translate(substr(md5(n::text), 1, 8), '0123456789', 'ghiklmnors')) name`;

// Ten years of income returns, and of quarterly GST for the corporations. The newest of each is open, as at a season's height.
const RETURNS = `
  insert into tax_return (id, client_id, sort_name, kind, frequency, period_start, period_end, tax_year, client_year_end, stage,
    stage_since, idle_since, assignee_id, file_by, pay_by)
  select md5(c.id::text || w.kind || age)::uuid, c.id, lower(first_name || ' sample'), w.kind, frequency, ends - 90, ends,
    extract(year from ends), year_end,
    case when age > 0 then 'ASSESSED' else (array['WAITING', 'WAITING', 'READY', 'PREPARING', 'REVIEW', 'SIGNATURE', 'PAYMENT'])[code::int % 7 + 1] end,
    current_date - code::int % 20, case when age = 0 then current_date - code::int % 20 end, assignee_id, due, due
  from client c, lateral (
    select case c.kind when 'PERSON' then 'T1' else 'T2' end, 'annual', age, make_date($1 - 1 - age, 12, 31),
      current_date + (code::int % 11) * 10 - 5 - 365 * age from generate_series(0, 9) age
    union all select 'GST', 'quarterly', age, current_date - 20 - 91 * age, current_date + 10 - 91 * age
      from generate_series(0, 39) age where c.kind = 'CORPORATION') w (kind, frequency, age, ends, due)
  where code is not null`;

// Last year's checklist, which a rollover reads: six answers and six documents.
const CHECKLISTS = `
  with made as (
    insert into document_request (id, client_id, tax_return_id, title, due_on, search_text, state, follow_up_on, created_at)
    select id, client_id, id, 'Last year', file_by, 'last year', 'complete', file_by, now()
    from tax_return where kind <> 'GST' and tax_year = $1 - 1 returning id)
  insert into request_item (id, request_id, position, label, state, rules, answer)
  select gen_random_uuid(), id, place, 'Sample item ' || place, 'accepted',
    case when key is not null then jsonb_build_object('key', key, 'answerType', 'YES_NO') end, case when key is not null then 'No' end
  from made, unnest('{moved,dependants,citizen,sold-home,foreign,company-loans,NULL,NULL,NULL,NULL,NULL,NULL}'::text[])
    with ordinality line (key, place)`;

async function practiceOf(stage: Stage, clients: number) {
  const env = await stage.data();
  const { admin } = await stage.app(env);
  const db = new pg.Client(env.DATABASE_URL);
  await db.connect();
  try {
    await db.query(CLIENTS, [clients]);
    for (const sql of [RETURNS, CHECKLISTS]) await db.query(sql, [YEAR]);
    await db.query('vacuum analyze');
    return { admin, clients, returns: (await db.query('select count(*)::int from tax_return')).rows[0].count };
  } finally {
    await db.end();
  }
}

export async function run(stage: Stage): Promise<Row[]> {
  const [small, large] = [await practiceOf(stage, 300), await practiceOf(stage, 3000)];
  const screens = {
    Today: screenQueries.today(),
    'The table': screenQueries.returns(),
    'The table, by client': screenQueries.returns({ sort: 'CLIENT' }),
    'The table, mine': screenQueries.returns({ view: 'MINE' }),
    'The table, stuck': screenQueries.returns({ view: 'STUCK' }),
  };
  const rows: Row[] = [];
  for (const [name, operation] of Object.entries(screens)) {
    const [ask, peer] = [asking(large.admin, operation), asking(small.admin, operation)];
    if (!(await ask()).includes('"open":3600')) throw new Error(`${name} does not show the practice.`);
    const contenders = { large: () => msOf(ask), small: () => msOf(peer) };
    await takeTurns(WARM_UP, contenders);
    const times = await takeTurns(ROUNDS, contenders);
    const [slow, peerSlow] = [percentile(times.large, 0.95), percentile(times.small, 0.95)];
    const ratios = [median(times.large) / median(times.small), slow / peerSlow];
    rows.push({
      name: `${name}, 3,000 clients and ${large.returns} returns`,
      value: `median ${median(times.large).toFixed(1)} ms and p95 ${slow.toFixed(1)} ms: ${ratios.map((ratio) => ratio.toFixed(2)).join(' and ')} times a tenth of the data`,
      target: `at most ${MOST_RATIO} times`,
      met: ratios.every((ratio) => ratio <= MOST_RATIO),
    });
  }

  const rollovers: number[] = [];
  for (const { admin, clients } of [small, large]) {
    let made = 0;
    rollovers.push(await msOf(async () => (made = await startYear(admin, { taxYear: YEAR, checklists: 'NOW' }))));
    if (made < clients) throw new Error(`The rollover made ${made} returns for ${clients} clients.`);
  }
  const [short = 0, long = 0] = rollovers;
  rows.push({
    name: 'A rollover with checklists, 3,000 clients',
    value: `${(long / 1000).toFixed(1)} s, ${(long / short).toFixed(1)} times 300 clients' ${(short / 1000).toFixed(1)} s`,
    target: 'at most 10 times',
    met: long / short <= 10,
  });
  return rows;
}
