import { type Request, Router } from 'express';
import type { Viewer } from '../../graphql/context';
import { everyPage, type Page, type PageArgs } from '../../graphql/pagination';
import { type Columns, writeCsv } from '../../platform/csv';
import { adminRoute } from '../../routes/guards';
import { sendDownload } from '../../routes/send-download';
import type { AuditService } from './audit.service';

interface Export<Row> {
  /** It is served as /exports/NAME. */
  name: string;
  columns: Columns<Row>;
  list(page: PageArgs, viewer: Viewer, query: Request['query']): Promise<Page<Row>>;
}

/** A list that staff take away as a file. The audit log has it before its first row leaves. */
export function csvExport<Row>(audit: AuditService, { name, columns, list }: Export<Row>): Router {
  const send = adminRoute(async (viewer, { query }, response) => {
    const detail = name + (Object.keys(query).length > 0 ? ', filtered' : '');
    await audit.recordAlone('LIST_EXPORTED', viewer, { detail });
    const rows = everyPage((page) => list(page, viewer, query));
    await sendDownload(response, { name, mediaType: 'text/csv; charset=utf-8' }, async () => writeCsv(columns, rows));
  });
  return Router().get(`/exports/${name}`, send);
}
