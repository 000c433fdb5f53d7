import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Draft } from '../../lib/drafts/use-draft';
import { Notice } from './notice';

/** Says that a form holds typing from earlier, which might otherwise pass for what is stored. */
export function DraftNotice({ draft }: { draft: Draft }): ReactNode {
  const discard = (
    <Button variant="subtle" size="sm" onClick={draft.discard}>
      Discard draft
    </Button>
  );
  return (
    draft.restored && (
      <Notice tone="neutral" action={discard}>
        This is your draft from earlier.
      </Notice>
    )
  );
}
