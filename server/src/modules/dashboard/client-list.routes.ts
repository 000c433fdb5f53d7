import type { Router } from 'express';
import { standingOf } from '#common/clients';
import type { Columns } from '../../platform/csv';
import { type AuditService, csvExport } from '../audit';
import type { ClientService, ClientType } from '../clients';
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
};

export const clientListExport = (audit: AuditService, clients: ClientService, counts: ClientCounts): Router =>
  csvExport(audit, {
    name: 'clients.csv',
    columns: COLUMNS,
    async list(page, viewer) {
      const found = await clients.list(viewer, null, page);
      const counted = found.nodes.map(async (row) => ({ ...row, newFileCount: await counts.newFiles.load(row.id) }));
      return { ...found, nodes: await Promise.all(counted) };
    },
  });
