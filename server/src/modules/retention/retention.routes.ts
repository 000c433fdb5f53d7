import type { Router } from 'express';
import { displayName } from '#common/text';
import type { Columns } from '../../platform/csv';
import { refuse, signedInRoute } from '../../routes/guards';
import { sendDownload } from '../../routes/send-download';
import { type AuditService, csvExport } from '../audit';
import { safeSegment } from '../documents';
import type { ExportService } from './export/export.service';
import type { PurgeService } from './purge/purge.service';
import type { Destruction } from './retention.entity';

const COLUMNS: Columns<Destruction> = {
  Erased: (row) => row.erasedAt,
  By: (row) => row.erasedBy,
  Client: (row) => row.name,
  Code: (row) => row.code,
  Closed: (row) => row.closedAt,
  'Kept until': (row) => row.keepUntil,
  'What was erased': (row) => row.contents.join(', '),
  'Invoice numbers': (row) => row.invoiceNumbers.join(', '),
  'Client id': (row) => row.clientId,
};

export function retentionRoutes(audit: AuditService, clientExports: ExportService, purges: PurgeService): Router {
  const everything = signedInRoute(async (viewer, { query }, response) => {
    const client = await clientExports.find(viewer, String(query.client ?? viewer.ownClientId));
    if (!client) return refuse(response, 404, 'Client not found');
    const forClient = query.for === 'client' || !viewer.isAdmin;
    const name = `${safeSegment(displayName(client))} records${forClient ? '' : ' (staff copy)'}.zip`;
    await sendDownload(response, { name, mediaType: 'application/zip' }, () =>
      clientExports.open(viewer, client, forClient),
    );
  });
  const list = csvExport(audit, {
    name: 'destructions.csv',
    columns: COLUMNS,
    list: (page) => purges.destructions(page),
  });
  return list.get('/exports/client.zip', everything);
}
