import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import { defaultSettings } from '#common/returns/settings';
import type { ReturnSettings } from '#common/validation/returns';
import type { Transaction } from '../../../platform/database';

/** At most one row: the owner's names for the stages, and the schedule of follow-ups. */
@Entity({ tableName: 'return_settings' })
export class SavedReturnSettings {
  @PrimaryKey({ type: 'text' })
  id!: 'firm';

  @Property({ type: 'json' })
  settings!: ReturnSettings;
}

/** As SQL, so that a count of stuck returns needs no second statement. */
export const STUCK_AFTER_DAYS = `coalesce((select (settings ->> 'stuckAfterDays')::integer from return_settings), ${defaultSettings.stuckAfterDays})`;

export async function readSettings(em: Transaction): Promise<ReturnSettings> {
  const [row] = await em.execute<Pick<SavedReturnSettings, 'settings'>[]>('select settings from return_settings');
  const named = row?.settings.stageNames;
  const stageNames = defaultSettings.stageNames.map(
    (usual) => named?.find(({ stage }) => stage === usual.stage) ?? usual,
  );
  return { ...defaultSettings, ...row?.settings, stageNames };
}
