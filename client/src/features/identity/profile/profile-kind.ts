import { detailLabels } from '#common/detail-labels';
import { ProfileUpdateDocument, type ViewerFragment } from '../../../gql/graphql';
import type { DetailsValues } from '../../../lib/details';
import type { Action } from '../../../lib/outbox/action';
import { mutationKind } from '../../../lib/outbox/mutation-kind';
import { tabPath } from '../../../lib/portal-paths';

interface ProfileEdit {
  values: DetailsValues;
  /** What the form started from. */
  was: DetailsValues;
}

const changedFields = ({ values, was }: ProfileEdit): (keyof DetailsValues)[] =>
  (Object.keys(values) as (keyof DetailsValues)[]).filter((field) => values[field] !== was[field]);

export const changesIn = (edit: ProfileEdit): Partial<DetailsValues> =>
  Object.fromEntries(changedFields(edit).map((field) => [field, edit.values[field]]));

export const profileKind = mutationKind({
  name: 'profile',
  noun: 'profile change',
  mutation: ProfileUpdateDocument,
  input: ({ values, was }: ProfileEdit) => ({ ...values, was }),
  subjects: () => ['profile'],
  replacesRefused: true,
  changesViewer: true,
  describe: ({ details }) => ({
    title: 'Your change to your profile',
    words: changedFields(details)
      .map((field) => `${detailLabels[field]}: ${details.values[field] || 'none'}`)
      .join('\n'),
    path: tabPath('profile'),
  }),
  toasts: { done: 'Profile updated', refused: ['Error', 'Failed to update profile'] },
});

export function viewerWithOutbox(viewer: ViewerFragment, pending: Action[]): ViewerFragment {
  return profileKind.among(pending).reduce((shown, { details }) => ({ ...shown, ...changesIn(details) }), viewer);
}
