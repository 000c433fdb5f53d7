import { Router } from 'express';
import { standingOf } from '#common/clients';
import { everyPage } from '../../graphql/pagination';
import { type Columns, sendCsv } from '../../platform/csv';
import type { AuditService } from '../audit/audit.service';
import { exportRoute } from '../sessions/admin-route';
import type { SessionService } from '../sessions/session.service';
import type { ClientService } from './client.service';
import type { ClientType } from './client.types';

const COLUMNS: Columns<ClientType> = {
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

export function clientRoutes({
  audit,
  sessions,
  clients,
}: {
  audit: AuditService;
  sessions: SessionService;
  clients: ClientService;
}): Router {
  return Router().get('/exports/clients.csv', ...exportRoute(sessions, audit), (_request, response) =>
    sendCsv(
      response,
      'clients.csv',
      COLUMNS,
      everyPage((page) => clients.list(response.locals.viewer, null, page)),
    ),
  );
}
