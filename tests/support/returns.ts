import { expect } from 'vitest';
import type { ApiClient } from './api-client';

const RETURN = `id kind taxYear periodStart periodEnd stage fileBy payBy filedOn confirmation note otherPeriodEnd checklistOn
  client { id } assignee { id } history { stage detail actorName }`;

export async function returnsOf(staff: ApiClient, filter: object) {
  const query = `query ($filter: ReturnFilter) { taxReturns(filter: $filter) { nodes { ${RETURN} } } }`;
  return (await staff.query(query, { filter })).taxReturns.nodes;
}

export const readReturn = async (staff: ApiClient, id: string) =>
  (await staff.query(`{ taxReturn(id: "${id}") { ${RETURN} } }`)).taxReturn;

export async function addReturn(staff: ApiClient, clientId: string, details: object = {}): Promise<string> {
  const made = await staff.mutate('returnCreate', { clientId, kind: 'T1', taxYear: 2030, ...details }, 'returnId');
  expect(made.userErrors).toEqual([]);
  return made.returnId;
}

export const changeReturns = (staff: ApiClient, mutation: string, input: object) =>
  staff.mutate(mutation, input, 'changedCount skipped { reason }');

/** Every step of a rollover. Gives how many returns it made. */
export async function startYear(staff: ApiClient, input: object) {
  let [made, after] = [0, null];
  do {
    const step = await staff.mutate('rolloverRun', { ...input, after }, 'madeCount next');
    expect(step.userErrors).toEqual([]);
    [made, after] = [made + step.madeCount, step.next];
  } while (after);
  return made;
}
