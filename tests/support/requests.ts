import { daysAfter } from '#common/due-dates';
import { dayOf } from '#common/time';
import type { ApiClient } from './api-client';

export const dueIn = (days: number, now = new Date()) => daysAfter(dayOf(now), days);

const REQUEST = `id title state dueOn followUpOn returnId
  items { id label state answer lastAnswer staffNote clientNote files { id reviewedAt } }`;

export async function requestsOf(person: ApiClient, filter: object = {}) {
  const query = `query ($filter: RequestFilter) { requests(filter: $filter) { nodes { ${REQUEST} } } }`;
  return (await person.query(query, { filter })).requests.nodes;
}

export function sendRequest(admin: ApiClient, clientIds: string[], details: object = {}) {
  const input = {
    title: 'Sample return',
    dueOn: dueIn(400),
    items: [{ label: 'T4' }, { label: 'Receipts' }],
    ...details,
  };
  return admin.mutate('requestSend', { ...input, clientIds }, 'sentCount skipped { clientId reason }');
}
