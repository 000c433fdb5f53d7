import { nextFollowUp } from '#common/due-dates';
import { settingLabels, settingsAsText, settingsFromText, type SettingTexts } from '#common/returns/settings';
import { dayOf } from '#common/time';
import { type ReturnSettings, returnSettingsSchema } from '#common/validation/returns';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput } from '../../../platform/refusal';
import type { AuditServices } from '../../audit';
import { RequestState } from '../requests/request.entity';
import { readSettings, SavedReturnSettings } from './settings.entity';

const RESCHEDULE = `
  update document_request set follow_up_on = (?::jsonb ->> due_on::text)::date
  where id in (select id from document_request where state = ? and due_on = any(?::date[]) order by id for update)`;

export class ReturnSettingsService {
  constructor(
    private readonly platform: Platform,
    private readonly use: AuditServices,
  ) {}

  read(): Promise<ReturnSettings> {
    return readSettings(this.platform.db.em());
  }

  update(viewer: Viewer, { was, ...input }: ReturnSettings & { was?: ReturnSettings | null }): Promise<void> {
    const mine = settingsAsText(parseInput(returnSettingsSchema, input));
    return this.platform.db.transaction(async (tx) => {
      // There is no row to lock until the first save.
      await tx.execute('lock table return_settings in share row exclusive mode');
      const theirs = settingsAsText(await readSettings(tx));
      const edit = { labels: settingLabels, was: was ? settingsAsText(was) : theirs, mine, theirs };
      const { values, changes } = await this.use.edits.merge<SettingTexts>(tx, viewer, 'returns', edit);
      if (changes.length === 0) return;
      const settings = parseInput(returnSettingsSchema, settingsFromText(values));
      await tx.upsert(SavedReturnSettings, { id: 'firm', settings });
      this.use.audit.record(tx, 'SETTINGS_CHANGED', viewer, { detail: 'stages and follow-ups', changes });
      if (changes.some(({ key }) => /^followUp(?:Days|Every)/.test(key))) await this.reschedule(tx, settings);
    });
  }

  /** Requests that are already out follow the new schedule from tomorrow. */
  private async reschedule(tx: Transaction, settings: ReturnSettings): Promise<void> {
    const today = dayOf(this.platform.clock.now());
    const sql = 'select distinct due_on::text as day from document_request where state = ?';
    const days = (await tx.execute<{ day: string }[]>(sql, [RequestState.OPEN])).map(({ day }) => day);
    const next = Object.fromEntries(days.map((dueOn) => [dueOn, nextFollowUp(dueOn, today, settings)]));
    await tx.execute(RESCHEDULE, [JSON.stringify(next), RequestState.OPEN, `{${days.join()}}`]);
  }
}
