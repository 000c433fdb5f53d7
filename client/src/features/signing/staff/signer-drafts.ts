import type { Capacity, Place } from '#common/signing';
import type { PreviewFragment, SignerChoiceFragment, SignerInput } from '../../../gql/graphql';

/** A signer as staff are entering them. With no `email`, they sign in person or on paper. */
export interface SignerDraft {
  email: string;
  name: string;
  capacity: Capacity;
  title: string;
  places: Place[];
}

export const draftOf = (choice: SignerChoiceFragment | undefined, places: Place[] = []): SignerDraft => ({
  email: choice?.email ?? '',
  name: choice?.name ?? '',
  capacity: choice?.capacity ?? 'SELF',
  title: choice?.title ?? '',
  places,
});

/** The usual signer gets the first signer's places. Staff must name any others. */
export function suggestedDrafts(
  { places }: Pick<PreviewFragment, 'places'>,
  choices: SignerChoiceFragment[],
): SignerDraft[] {
  const length = Math.max(0, ...places.map(({ signer }) => signer)) + 1;
  return Array.from({ length }, (_, at) => {
    const own = places
      .filter(({ signer }) => signer === at)
      .map(({ page, x, y, dateX, dateY }) => ({ page, x, y, dateX, dateY }));
    return at === 0 ? draftOf(choices[0], own) : { ...draftOf(choices[0], own), email: '', name: '' };
  });
}

export const toInputs = (drafts: SignerDraft[]): SignerInput[] =>
  drafts.flatMap(({ places, ...who }) => places.map((place) => ({ ...who, ...place })));

/** What must be put right before they can be sent. */
export function whatIsMissing(drafts: SignerDraft[]): string | null {
  if (drafts.some(({ email, name }) => !email && !name.trim())) return 'Enter the name of each signer.';
  const unplaced = drafts.find(({ places }) => places.length === 0);
  return unplaced ? `Click on the page where ${unplaced.name} signs.` : null;
}
