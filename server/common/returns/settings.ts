import { defaultSchedule } from '../due-dates';
import type { ReturnSettings } from '../validation/returns';
import { allStages, stages } from './stages';

export const defaultSettings: ReturnSettings = {
  stageNames: allStages.map((stage) => ({ stage, name: stages[stage].name })),
  stuckAfterDays: 14,
  ...defaultSchedule,
  followUpNamesItems: true,
};

export const settingLabels: Record<string, string> = {
  ...Object.fromEntries(allStages.map((stage) => [stage, `Name of the stage “${stages[stage].name}”`])),
  stuckAfterDays: 'Days until stuck',
  followUpDaysBefore: 'Follow-ups before the due date',
  followUpEveryDays: 'Days between later follow-ups',
  followUpNamesItems: 'Naming of missing items',
};

/** The settings as one flat set of texts, which is how a form holds them and how two edits are merged. */
export type SettingTexts = Record<string, string>;

export const settingsAsText = ({ stageNames, ...rest }: ReturnSettings): SettingTexts => ({
  ...Object.fromEntries(stageNames.map(({ stage, name }) => [stage, name])),
  stuckAfterDays: String(rest.stuckAfterDays),
  followUpDaysBefore: rest.followUpDaysBefore.join(', '),
  followUpEveryDays: String(rest.followUpEveryDays),
  followUpNamesItems: rest.followUpNamesItems ? 'on' : 'off',
});

/** What it gives has yet to be checked. */
export const settingsFromText = (texts: SettingTexts): ReturnSettings => ({
  stageNames: allStages.map((stage) => ({ stage, name: texts[stage] ?? '' })),
  stuckAfterDays: Number(texts.stuckAfterDays),
  followUpDaysBefore: (texts.followUpDaysBefore ?? '')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number),
  followUpEveryDays: Number(texts.followUpEveryDays),
  followUpNamesItems: texts.followUpNamesItems === 'on',
});
