import type { Router } from 'express';
import { describeChange } from '#common/edits';
import { displayName } from '#common/text';
import type { Columns } from '../../platform/csv';
import { type AuditEvent, type AuditService, csvExport } from '../audit';
import { historyOf } from './scope';

export const HISTORY_COLUMNS: Columns<AuditEvent> = {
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

export const historyExport = (audit: AuditService): Router =>
  csvExport(audit, {
    name: 'audit.csv',
    columns: HISTORY_COLUMNS,
    byClient: true,
    list(page, viewer, query) {
      const filter = { fileId: text(query.file), search: text(query.search) };
      return audit.list(historyOf(viewer, text(query.client)), filter, page);
    },
  });
