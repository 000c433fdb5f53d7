import { type Response, Router } from 'express';
import * as z from 'zod';
import { ageLabels, ages } from '#common/invoices/ledger';
import { toDollars } from '#common/money';
import type { Viewer } from '../../../graphql/context';
import { type Columns, writeCsv } from '../../../platform/csv';
import type { Platform } from '../../../platform/platform';
import { adminRoute, refuse } from '../../../routes/guards';
import { sendDownload } from '../../../routes/send-download';
import type { AuditService } from '../../audit';
import type { AccountService } from '../ledger/account.service';
import type { AgeingRow } from '../ledger/ledger.types';
import { readSettings } from '../setup/settings';
import { readJournal } from './journal';
import { LAYOUTS, PARTS, writeBooks } from './layouts';

const file = z.object({ layout: z.enum(LAYOUTS), part: z.enum(PARTS) });
const querySchema = z.union([
  file.extend({ export: z.guid().toLowerCase() }),
  file.extend({ from: z.iso.date(), to: z.iso.date() }),
]);

const USAGE = `Give layout (${LAYOUTS.join(' or ')}), part (${PARTS.join(', ')}), and either export, or from and to.`;

const AGEING: Columns<AgeingRow> = {
  Client: (row) => row.name,
  ...Object.fromEntries(ages.map((age) => [ageLabels[age], (row: AgeingRow) => toDollars(row.ageing[age])])),
  Credit: (row) => toDollars(row.ageing.credit),
  Balance: (row) => toDollars(row.ageing.balance),
};

export function booksRoutes({ db }: Platform, audit: AuditService, accounts: AccountService): Router {
  async function send(viewer: Viewer, response: Response, name: string, rows: AsyncGenerator<string>): Promise<void> {
    await audit.recordAlone('LIST_EXPORTED', viewer, { detail: name });
    await sendDownload(response, { name, mediaType: 'text/csv; charset=utf-8' }, async () => rows);
  }
  const books = adminRoute(async (viewer, request, response) => {
    const { data: asked } = querySchema.safeParse(request.query);
    if (!asked) return refuse(response, 400, USAGE);
    const journal = await readJournal(db.em(), 'export' in asked ? { exportId: asked.export } : asked);
    const which = 'export' in asked ? asked.export.slice(0, 8) : `${asked.from}-to-${asked.to}`;
    const rows = writeBooks(journal, asked.layout, asked.part, await readSettings(db.em()));
    await send(viewer, response, `${asked.layout}-${asked.part}-${which}.csv`, rows);
  }, 'wholeFirm');
  const ageing = adminRoute(
    async (viewer, _request, response) =>
      send(viewer, response, 'ageing.csv', writeCsv(AGEING, [(await accounts.ageing()).rows])),
    'wholeFirm',
  );
  return Router().get('/exports/books.csv', books).get('/exports/ageing.csv', ageing);
}
