import { ref } from '@mikro-orm/core';
import type { Request, Router } from 'express';
import { type ReturnKind, returnKinds } from '#common/returns/kinds';
import { allStages } from '#common/returns/stages';
import { displayName } from '#common/text';
import type { Columns } from '../../../platform/csv';
import type { Platform } from '../../../platform/platform';
import { type AuditService, csvExport } from '../../audit';
import { loadClient } from '../../clients';
import { readSettings } from '../settings/settings.entity';
import type { TaxReturn } from './return.entity';
import { type ReturnFilter, returnSorts, returnViews } from './return.inputs';
import type { TableService } from './table.service';

const COLUMNS: Columns<TaxReturn & { stageName?: string }> = {
  Code: ({ client }) => client.code,
  Client: ({ client }) => displayName(client),
  Kind: ({ kind }) => returnKinds[kind].label,
  'Tax year': (row) => row.taxYear,
  'Period start': (row) => row.periodStart,
  'Period end': (row) => row.periodEnd,
  Stage: (row) => row.stageName,
  'In stage since': (row) => row.stageSince,
  Assignee: ({ assignee }) => assignee && displayName(assignee),
  'File by': (row) => row.fileBy,
  'Pay by': (row) => row.payBy,
  'Filed on': (row) => row.filedOn,
  'Confirmation number': (row) => row.confirmation,
  Note: (row) => row.note,
};

function filterIn(query: Request['query']): ReturnFilter {
  const text = (name: string): string => String(query[name] ?? '');
  const oneOf = <Value>(name: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => value === text(name));
  return {
    view: oneOf('view', returnViews),
    stage: oneOf('stage', allStages),
    kind: oneOf('kind', Object.keys(returnKinds) as ReturnKind[]),
    sort: oneOf('sort', returnSorts),
    descending: text('descending') === 'true',
    taxYear: /^\d{4}$/.test(text('taxYear')) ? Number(text('taxYear')) : null,
    assigneeId: text('assigneeId'),
    clientId: text('client'),
    search: text('search'),
  };
}

export const returnsExport = ({ db }: Platform, audit: AuditService, table: TableService): Router =>
  csvExport(audit, {
    name: 'returns.csv',
    columns: COLUMNS,
    byClient: true,
    async list(page, viewer, query) {
      const [found, { stageNames }] = [await table.list(viewer, filterIn(query), page), await readSettings(db.em())];
      const named = found.nodes.map(async (row) => ({
        ...row,
        client: await loadClient(row.client),
        assignee: row.assignee && (await ref(row.assignee).load({ dataloader: true })),
        stageName: stageNames.find(({ stage }) => stage === row.stage)?.name,
      }));
      return { ...found, nodes: await Promise.all(named) };
    },
  });
