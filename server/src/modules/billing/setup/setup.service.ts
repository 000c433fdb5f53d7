import type { Item } from '#common/invoices/lines';
import { type BillingSettings, daysIn, settingLabels } from '#common/invoices/settings';
import { formatCents } from '#common/money';
import { cleanLine, foldForSearch } from '#common/text';
import { itemSchema } from '#common/validation/invoice';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { lockBooks } from '../ledger/locks';
import { readSettings } from './settings';
import { BillingSetting, SavedService } from './setup.entity';

const MOST_SERVICES = 200;

const invalid = (field: string, message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field, message });

function cleaned(name: keyof BillingSettings, typed: string): string {
  const text = cleanLine(typed);
  if (name !== 'reminderDays') {
    if (!text || text.length > 100) throw invalid(name, `${settingLabels[name]} must be 1 to 100 characters.`);
    return text;
  }
  const days = daysIn(text);
  if (!days) throw invalid(name, 'Enter up to six numbers of days from 1 to 365, such as 7, 21, 45.');
  return days.join(', ');
}

/** Saved services, and the settings for reminders and the books. */
export class SetupService {
  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  async services(): Promise<(Item & { id: string })[]> {
    const rows = await this.platform.db.em().find(SavedService, {}, { orderBy: { nameKey: 'asc' } });
    return rows.map(({ id, item }) => ({ id, ...item }));
  }

  saveService(viewer: Viewer, input: unknown): Promise<void> {
    const item = parseInput(itemSchema, input);
    const nameKey = foldForSearch(item.description);
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const earlier = await tx.findOne(SavedService, { nameKey });
      if (!earlier && (await tx.count(SavedService)) >= MOST_SERVICES) {
        throw invalid('description', `There are already ${MOST_SERVICES} saved services. Delete one first.`);
      }
      Object.assign(earlier ?? tx.create(SavedService, { nameKey, item }), { item });
      this.audit.record(tx, 'SETTINGS_CHANGED', viewer, {
        detail: `Service saved: ${item.description}, ${formatCents(item.unitPrice)}`,
      });
    });
  }

  deleteService(viewer: Viewer, id: string): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const service = await tx.findOne(SavedService, idOrNone(id));
      if (!service) return;
      tx.remove(service);
      this.audit.record(tx, 'SETTINGS_CHANGED', viewer, { detail: `Service deleted: ${service.item.description}` });
    });
  }

  settings(): Promise<BillingSettings> {
    return readSettings(this.platform.db.em());
  }

  update(viewer: Viewer, input: Partial<Record<keyof BillingSettings, string | null>>): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const before = await readSettings(tx);
      const changes = (Object.keys(settingLabels) as (keyof BillingSettings)[])
        .map((key) => ({
          key,
          label: settingLabels[key],
          from: before[key],
          to: cleaned(key, input[key] ?? before[key]),
        }))
        .filter(({ from, to }) => from !== to);
      for (const { key, to } of changes) await tx.upsert(BillingSetting, { name: key, value: to });
      if (changes.length > 0) this.audit.record(tx, 'SETTINGS_CHANGED', viewer, { detail: 'Billing', changes });
    });
  }
}
