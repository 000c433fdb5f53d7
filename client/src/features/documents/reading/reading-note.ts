import { slipTitle } from '#common/files/slips';
import { listed } from '#common/text';
import type { FileSummaryFragment } from '../../../gql/graphql';

const FOR_STAFF: Partial<Record<FileSummaryFragment['readState'], string>> = {
  WAITING: 'Not read yet.',
  PARTLY_READ: 'Only part of it was read.',
  FAILED: 'It could not be read.',
};

/** What a machine made of a file, said as the guess that it is. */
export function readingNote(file: FileSummaryFragment, forStaff: boolean): string {
  const { name, originalName, isGuessed, guesses, readState, reviewedAt } = file;
  const sentAs = isGuessed ? 'Named automatically. Sent as' : 'Sent as';
  const notes = [
    name !== originalName && `${sentAs} ${originalName}.`,
    guesses.length > 0 && !reviewedAt && `Not sure, but it may hold: ${listed([...new Set(guesses.map(slipTitle))])}.`,
    forStaff && FOR_STAFF[readState],
  ];
  return notes.filter(Boolean).join(' ');
}
