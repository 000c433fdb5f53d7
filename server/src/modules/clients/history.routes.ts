import { Router } from 'express';
import { describeChange } from '#common/edits';
import { displayName } from '#common/text';
import { everyPage } from '../../graphql/pagination';
import { type Columns, sendCsv } from '../../platform/csv';
import type { AuditEvent } from '../audit/audit.entity';
import type { AuditService } from '../audit/audit.service';
import { exportRoute } from '../sessions/admin-route';
import type { SessionService } from '../sessions/session.service';
import { scope } from './scope';

const COLUMNS: Columns<AuditEvent> = {
  When: (row) => row.createdAt,
  'When (UTC)': (row) => row.createdAt.toISOString(),
  Action: (row) => row.action,
  Detail: (row) => row.detail,
  Client: (row) => row.subjectNames && displayName(row.subjectNames),
  'Client email': (row) => row.subjectNames?.email,
  By: (row) => (row.actorNames ? displayName(row.actorNames) : 'The portal'),
  'By email': (row) => row.actorNames?.email,
  'Network address': (row) => row.address,
  'File id': (row) => row.fileId,
  'Record id': (row) => row.recordId,
  Changes: (row) => row.changes?.map(describeChange).join('\n'),
};

const text = (value: unknown): string | undefined => (value === undefined ? undefined : String(value));

export function historyRoutes({ sessions, audit }: { sessions: SessionService; audit: AuditService }): Router {
  return Router().get('/exports/audit.csv', ...exportRoute(sessions, audit), ({ query }, response) => {
    const filter = { clientId: text(query.client), fileId: text(query.file), search: text(query.search) };
    return sendCsv(
      response,
      'audit.csv',
      COLUMNS,
      everyPage((page) => audit.list(scope(response.locals.viewer).sees('clientId'), filter, page)),
    );
  });
}
