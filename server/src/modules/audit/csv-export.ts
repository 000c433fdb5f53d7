import { type Request, type Response, Router } from 'express';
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
  /** Set if `?client=` narrows it to one client. Any member of staff may then have it, within their scope. */
  byClient?: true;
  list(page: PageArgs, viewer: Viewer, query: Request['query']): Promise<Page<Row>>;
}

/** A list that staff take away as a file. The audit log has it before its first row leaves. */
export function csvExport<Row>(audit: AuditService, { name, columns, byClient, list }: Export<Row>): Router {
  const send = async (viewer: Viewer, { query }: Request, response: Response): Promise<void> => {
    const detail = name + (Object.keys(query).length > 0 ? ', filtered' : '');
    await audit.recordAlone('LIST_EXPORTED', viewer, { detail });
    const rows = everyPage((page) => list(page, viewer, query));
    await sendDownload(response, { name, mediaType: 'text/csv; charset=utf-8' }, async () => writeCsv(columns, rows));
  };
  const [forOne, forAll] = [adminRoute(send), adminRoute(send, 'wholeFirm')];
  return Router().get(`/exports/${name}`, (request, response, next) => {
    const { client } = request.query;
    return (byClient && typeof client === 'string' && client ? forOne : forAll)(request, response, next);
  });
}
