import { randomUUID } from 'node:crypto';
import { earlier, later } from '#common/calendar';
import type { Line } from '#common/checklist-lines';
import { daysAfter, nextFollowUp } from '#common/due-dates';
import { hiddenAmong, isQuestion, readAnswer } from '#common/returns/questions';
import { foldForSearch } from '#common/text';
import { dayOf } from '#common/time';
import type { Transaction } from '../../../platform/database';
import { readSettings } from '../settings/settings.entity';
import type { TaxReturn } from '../tax-returns/return.entity';
import { isOwed } from './checklist';
import { ItemState } from './item.entity';
import { RequestState } from './request.entity';
import type { Standing } from './return-link';

export interface NewChecklist {
  clientId: string;
  taxReturn?: TaxReturn | null;
  title: string;
  note: string | null;
  dueOn: string;
  lines: Line[];
}

// Nobody is chased within this many days of being asked, unless it is due by then.
const GRACE_DAYS = 2;

// "Last year" is the return before. Without returns, it is a checklist that was due 6 to 18 months earlier.
const LAST_ANSWERS = `
  select distinct on (new.client_id, item.rules ->> 'key')
    new.client_id as "clientId", item.rules ->> 'key' as key, item.rules ->> 'answerType' as type, item.answer
  from jsonb_to_recordset(?::jsonb) as new (client_id uuid, due_on date, tax_year integer)
    join document_request request using (client_id) left join tax_return old on old.id = request.tax_return_id
    join request_item item on item.request_id = request.id
  where item.answer is not null and not item.hidden
    and coalesce(old.tax_year = new.tax_year - 1, new.due_on - request.due_on between 180 and 545)
  order by new.client_id, item.rules ->> 'key', request.due_on desc, request.created_at desc`;

// One statement, since 300 clients mean thousands of items. Rows go in by client, so two sends at once cannot deadlock.
const INSERT = `
  with made as (
    insert into document_request (id, client_id, tax_return_id, title, note, due_on, search_text, state, follow_up_on, notice_due, created_at)
    select *, 'new', ? from jsonb_to_recordset(?::jsonb) as new (id uuid, client_id uuid, tax_return_id uuid, title text,
      note text, due_on date, search_text text, state text, follow_up_on date) order by client_id
    on conflict on constraint document_request_once do nothing returning id
  ), listed as (
    insert into request_item (id, request_id, position, label, hint, rules, state, answer, last_answer, hidden)
    select gen_random_uuid(), item.* from made join jsonb_to_recordset(?::jsonb) as item (request_id uuid, position integer,
      label text, hint text, rules jsonb, state text, answer text, last_answer text, hidden boolean) on request_id = made.id
  )
  select id from made`;

async function lastAnswers(
  tx: Transaction,
  drafts: NewChecklist[],
): Promise<(clientId: string, line: Line) => string | null> {
  const asking = drafts
    .filter(({ lines }) => lines.some(isQuestion))
    .map(({ clientId, dueOn, taxReturn }) => ({ client_id: clientId, due_on: dueOn, tax_year: taxReturn?.taxYear }));
  type Row = Record<'clientId' | 'key' | 'type' | 'answer', string>;
  const rows = asking.length > 0 ? await tx.execute<Row[]>(LAST_ANSWERS, [JSON.stringify(asking)]) : [];
  const answers = new Map(rows.map(({ clientId, key, type, answer }) => [`${clientId} ${type} ${key}`, answer]));
  return (clientId, { rules }) => answers.get(`${clientId} ${rules?.answerType} ${rules?.key}`) ?? null;
}

/**
 * Makes each checklist, with its lasting answers filled in, unless its client has that title and due date already. The
 * caller wakes the notices, and tells the returns.
 */
export async function insertChecklists(
  tx: Transaction,
  drafts: NewChecklist[],
  now: Date,
): Promise<(NewChecklist & { id: string; standing: Standing })[]> {
  if (drafts.length === 0) return [];
  const [today, schedule, lastAnswer] = [dayOf(now), await readSettings(tx), await lastAnswers(tx, drafts)];
  const planned = drafts.map((draft) => {
    const [id, { clientId, title, note, dueOn }] = [randomUUID(), draft];
    const answered = draft.lines.map(({ label, hint, rules }, position) => {
      const last = lastAnswer(clientId, { label, rules });
      const answer = (rules?.lasting && readAnswer({ rules }, last).answer) || null;
      const state = answer ? ItemState.PROVIDED : ItemState.NEEDED;
      return { request_id: id, position, label, hint, rules, state, answer, last_answer: last };
    });
    const hidden = hiddenAmong(answered);
    const items = answered.map((item) => ({ ...item, hidden: hidden.has(item) }));
    const owes = items.some(isOwed);
    const quietUntil = later(today, earlier(daysAfter(today, GRACE_DAYS), daysAfter(dueOn, -1)));
    const row = {
      id,
      client_id: clientId,
      tax_return_id: draft.taxReturn?.id,
      title,
      note,
      due_on: dueOn,
      search_text: foldForSearch(title),
      // Even if last year's answers fill it, the client is asked to look them over.
      state: RequestState.OPEN,
      follow_up_on: nextFollowUp(dueOn, quietUntil, schedule),
    };
    return { row, items, made: { ...draft, id, standing: { owes, awaitedBy: dueOn } } };
  });
  const rows = [planned.map(({ row }) => row), planned.flatMap(({ items }) => items)].map((all) => JSON.stringify(all));
  const ids = new Set((await tx.execute<{ id: string }[]>(INSERT, [now, ...rows])).map(({ id }) => id));
  return planned.flatMap(({ made }) => (ids.has(made.id) ? made : []));
}
