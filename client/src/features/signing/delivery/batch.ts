import { formatPages, parsePages } from '#common/signing';
import type {
  DeliveryItemInput,
  DeliveryMatchesQuery,
  PersonFragment,
  PreviewFragment,
  TargetFragment,
} from '../../../gql/graphql';
import { type SignerDraft, suggestedDrafts, toInputs, whatIsMissing } from '../staff/signer-drafts';

/** One PDF of a batch, as staff are confirming it. */
export interface Item {
  fileId: string;
  name: string;
  /** Why it cannot be used, or why the server would not send it. */
  problem: string;
  preview: PreviewFragment | null;
  /** Why nothing was chosen. Empty for a match that is sure. */
  doubt: string;
  candidates: PersonFragment[];
  isGuess: boolean;
  clientId: string;
  returnId: string;
  toSign: boolean;
  /** Null while they are the client's usual signer, at the places that were found. */
  signers: SignerDraft[] | null;
  pages: string;
  savePlacesAs: string;
  confirmed: boolean;
}

export const unreadItem = (fileId: string, name: string, problem: string): Item => ({
  fileId,
  name,
  problem,
  preview: null,
  doubt: '',
  candidates: [],
  isGuess: false,
  clientId: '',
  returnId: '',
  toSign: true,
  signers: null,
  pages: '',
  savePlacesAs: '',
  confirmed: false,
});

export function matchedItem(name: string, match: DeliveryMatchesQuery['deliveryMatches'][number]): Item {
  const { fileId, preview, doubt, candidates, clientId, returnId, reviewPages } = match;
  if (preview.problem) return unreadItem(fileId, name, preview.problem.message);
  const chosen = { clientId: clientId ?? '', returnId: returnId ?? '', isGuess: Boolean(returnId) };
  return {
    ...unreadItem(fileId, name, ''),
    ...chosen,
    preview,
    doubt: doubt ?? '',
    candidates,
    pages: formatPages(reviewPages),
  };
}

export const signersOf = ({ signers, preview }: Item, target: TargetFragment): SignerDraft[] =>
  signers ?? suggestedDrafts(preview ?? { places: [] }, target.signerChoices);

export const pagesOf = ({ pages, preview }: Item): number[] | null => parsePages(pages, preview?.pages.length ?? 0);

/** What must be settled before it can be confirmed. */
export function whatIsLeft(item: Item, target: TargetFragment | undefined): string | null {
  if (!target) return 'Choose the client.';
  if (!target.returns.some(({ id }) => id === item.returnId))
    return target.returns.length > 0 ? 'Choose the return.' : 'They have no open return. Add one under Returns.';
  if (!item.toSign) return null;
  const signers = signersOf(item, target);
  if (signers.every(({ places }) => places.length === 0))
    return 'No signature page was found. Place the signature under Check Pages, or send it as a copy.';
  return whatIsMissing(signers) ?? (pagesOf(item) ? null : 'Correct the pages under Check Pages.');
}

export function toInput(item: Item, target: TargetFragment): DeliveryItemInput {
  const { fileId, returnId, toSign, savePlacesAs } = item;
  return {
    fileId,
    returnId,
    ...(toSign ? { signers: toInputs(signersOf(item, target)), pages: pagesOf(item), savePlacesAs } : { signers: [] }),
  };
}
