import { readDraft, writeDraft } from '../../../lib/drafts/draft-store';
import { useViewer } from '../../../lib/session/use-session';
import { uuid } from '../../../lib/uuid';

const NEWEST = 'new article';

export const draftName = (id: string): string => `article ${id}`;

interface Unsaved {
  has: (id: string) => boolean;
  /** A new article that was left before its first save. No list shows it, so its id is remembered. */
  left: string | null;
  /** The id for a new article. */
  begin: () => string;
}

export function useUnsaved(saved: { id: string }[]): Unsaved {
  const viewer = useViewer();
  const has = (id: string): boolean => Boolean(readDraft(viewer, draftName(id)));
  const newest = readDraft<string>(viewer, NEWEST);
  function begin(): string {
    const id = uuid();
    writeDraft(viewer, NEWEST, JSON.stringify(id));
    return id;
  }
  return { has, begin, left: newest && has(newest) && !saved.some(({ id }) => id === newest) ? newest : null };
}
