import { createHash, randomUUID } from 'node:crypto';
import type { Change } from '#common/edits';
import { displayName, foldForSearch, withStop } from '#common/text';
import type { Step } from '../bulk/steps';
import { changesFor } from './changes';
import { groupBy } from './groups';
import { type Match, matchRows } from './matching';
import type { Reading } from './read-clients';
import type { Listed } from './read-row';
import type { Known, Standing } from './standing';

/** What importing a file would do to the clients as they now stand. */
export interface Plan extends Pick<Reading, 'columns' | 'note'> {
  added: (Listed & { id: string; assigneeId?: string })[];
  updated: { row: number; id: string; name: string; changes: Change[] }[];
  households: { row: number; ids: string[]; names: string[]; reasons: string[] }[];
  skipped: { row: number; reason: string; unchanged?: boolean }[];
  warnings: { row: number; message: string }[];
}

export interface Choices {
  invite: boolean;
  update: boolean;
  /** The first row of each household that is confirmed. */
  householdRows: number[];
}

function alreadyHere(client: Known, { details }: Listed): string {
  return `${details.email || displayName(client)} is already a client${client.isDeactivated ? ', and is deactivated' : ''}.`;
}

export function planImport(reading: Reading, { clients, staff, barred }: Standing): Plan {
  const known: Known[] = JSON.parse(clients);
  const byId = new Map(known.map((client) => [client.id, client]));
  const matches = matchRows(
    reading.clients.filter(({ details }) => !barred.has(details.email)),
    known,
  );
  const found = [...matches.values()].flatMap((match) => ('client' in match ? match.client : []));
  const colleagues = groupBy(staff, (member) =>
    [member.email, displayName(member), member.firstName].map((name) => foldForSearch(name ?? '')),
  );

  const inFile = new Set(found);
  const others = groupBy(known, (client) => [client.mergedInto || inFile.has(client) ? null : client.email]);

  const { columns, note } = reading;
  const plan: Plan = {
    columns,
    note,
    added: [],
    updated: [],
    households: [],
    skipped: [...reading.skipped],
    warnings: [],
  };
  const placed = new Map<Listed, Pick<Known, 'id' | 'householdId'>>();
  for (const line of reading.clients) {
    const { row, details, assignee } = line;
    const match: Match = matches.get(line) ?? { doubt: String(barred.get(details.email)) };
    const warn = (...messages: string[]): void =>
      void plan.warnings.push(...messages.map((message) => ({ row, message })));
    if ('doubt' in match) plan.skipped.push({ row, reason: match.doubt });
    else if (!('client' in match)) {
      const [id, named] = [randomUUID(), colleagues.get(foldForSearch(assignee)) ?? []];
      warn(...line.warnings);
      if (assignee && named.length !== 1) warn(`Assignee "${assignee}" is not one member of staff, so none is set.`);
      if (match.lookalike)
        warn(
          `This is added beside ${withStop(displayName(match.lookalike))} If they are the same, merge them afterwards.`,
        );
      const [holder] = others.get(details.email) ?? [];
      if (holder)
        warn(
          `${details.email} is also the address of ${withStop(displayName(holder))} It is not invited for this row if it signs in for them.`,
        );
      plan.added.push({ ...line, id, assigneeId: named.length === 1 ? named[0]?.id : undefined });
      placed.set(line, { id, householdId: null });
    } else if (match.client.mergedInto) {
      plan.skipped.push({
        row,
        reason: `It was merged into ${withStop(displayName(byId.get(match.client.mergedInto) ?? match.client))}`,
        unchanged: true,
      });
    } else if (match.client.isDeactivated) plan.skipped.push({ row, reason: alreadyHere(match.client, line) });
    else {
      const { client } = match;
      const { changes, warnings } = changesFor(line, client);
      warn(...warnings, ...(changes.length > 0 ? line.warnings : []));
      if (changes.length > 0) plan.updated.push({ row, id: client.id, name: displayName(client), changes });
      else plan.skipped.push({ row, reason: alreadyHere(client, line), unchanged: true });
      placed.set(line, client);
    }
  }
  plan.skipped.sort((a, b) => a.row - b.row);

  // A list from before a separation must not put the two back together.
  for (const { members, reasons } of reading.households) {
    const kept = members.flatMap((line) => {
      const client = placed.get(line);
      return client && !byId.get(client.id)?.wasParted ? { line, client } : [];
    });
    const homes = new Set(kept.map(({ client }) => client.householdId ?? client.id));
    if (!kept[0] || homes.size < 2) continue;
    const names = kept.map(({ line }) => displayName(line.details));
    plan.households.push({ row: kept[0].line.row, ids: kept.map(({ client }) => client.id), names, reasons });
  }
  return plan;
}

/** Changes whenever the plan would read differently, so that staff get only what they were shown. */
export function digestOf({ added, updated, households }: Plan): string {
  const shown = JSON.stringify([added, updated, households], (key, value: unknown) =>
    key === 'id' || key === 'ids' ? undefined : value,
  );
  return createHash('sha256').update(shown).digest('hex');
}

/** Households come before invitations, so that a family gets one, which opens all of its clients. */
export function stepsOf({ added, updated, households }: Plan, { invite, update, householdRows }: Choices): Step[] {
  const confirmed = new Set(householdRows);
  return [
    ...added.map(({ id, details, assigneeId }): Step => ({
      does: 'add',
      id,
      who: displayName(details),
      details,
      assigneeId,
    })),
    ...(update ? updated : []).map(({ id, name, changes }): Step => ({ does: 'update', id, who: name, changes })),
    ...households
      .filter(({ row }) => confirmed.has(row))
      .map(({ ids, names }): Step => ({ does: 'unite', ids, who: names.join(', ') })),
    ...(invite ? added : [])
      .filter(({ details }) => details.email)
      .map(({ id, details }): Step => ({ does: 'invite', id, who: displayName(details) })),
  ];
}
