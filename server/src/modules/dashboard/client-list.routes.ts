import type { Request, Router } from 'express';
import { clientKindLabels, formatYearEnd, standingOf } from '#common/clients';
import { displayName } from '#common/text';
import { tagLine } from '#common/validation/client';
import type { Columns } from '../../platform/csv';
import { type AuditService, csvExport } from '../audit';
import { type ClientFilter, type ClientService, ClientStatus, type ClientType } from '../clients';
import type { ClientCounts } from './client-counts';

const COLUMNS: Columns<ClientType & { newFileCount: number }> = {
  'First name': ({ account }) => account.firstName,
  'Last name': ({ account }) => account.lastName,
  Company: ({ account }) => account.companyName,
  Email: ({ account }) => account.email,
  Phone: ({ account }) => account.phone,
  Status: (row) => standingOf(row),
  Added: ({ account }) => account.createdAt,
  'Last activity': (row) => row.lastActiveAt,
  'New files': (row) => row.newFileCount,
  Code: (row) => row.code,
  Kind: (row) => clientKindLabels[row.kind],
  Street: (row) => row.street,
  City: (row) => row.city,
  Province: (row) => row.province,
  'Postal code': (row) => row.postalCode,
  'Year end': (row) => row.yearEnd && formatYearEnd(row.yearEnd),
  Tags: (row) => tagLine(row.tags),
  Assignee: (row) => row.assignee && displayName(row.assignee),
  Household: (row) => row.householdId?.slice(0, 13),
  Notes: (row) => row.notes,
};

function filterIn(query: Request['query']): ClientFilter {
  const text = (name: string): string => String(query[name] ?? '');
  return {
    search: text('search'),
    statuses: Object.values(ClientStatus).filter((status) => text('status').split(',').includes(status)),
    kind: text('kind') as ClientFilter['kind'],
    tag: text('tag'),
    assigneeId: text('assignee'),
  };
}

export const clientListExport = (audit: AuditService, clients: ClientService, counts: ClientCounts): Router =>
  csvExport(audit, {
    name: 'clients.csv',
    columns: COLUMNS,
    async list(page, viewer, query) {
      const found = await clients.list(viewer, filterIn(query), page);
      const counted = found.nodes.map(async (row) => ({ ...row, newFileCount: await counts.newFiles.load(row.id) }));
      return { ...found, nodes: await Promise.all(counted) };
    },
  });
