import { defaultSettings } from '#common/returns/settings';
import type { Stage } from '#common/returns/stages';
import { displayName } from '#common/text';
import { ClientLabelsDocument, TrackerChoicesDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';

export type StageName = (stage: Stage) => string;

/** The owner's names for the stages, the years that have returns, and the one to start next. */
export function useTracker(): { nameOf: StageName; years?: number[]; nextYear?: number } {
  const {
    returnSettings = defaultSettings,
    returnYears,
    yearToStart,
  } = useLiveQuery(TrackerChoicesDocument, {}).data ?? {};
  return {
    nameOf: (stage) => returnSettings.stageNames.find((each) => each.stage === stage)?.name ?? stage,
    years: returnYears,
    nextYear: yearToStart,
  };
}

export function useStaffChoices(): { value: string; label: string }[] {
  const staff = useLiveQuery(ClientLabelsDocument, {}).data?.staff ?? [];
  return staff
    .filter(({ status }) => status !== 'DEACTIVATED')
    .map(({ id, account }) => ({ value: id, label: displayName(account) }));
}
