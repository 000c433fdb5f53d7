import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useOnline } from '../../lib/connection';
import type { Action } from '../../lib/outbox/action';
import { canDiscard, discard } from '../../lib/outbox/commands';
import type { Kind } from '../../lib/outbox/kind';
import { Status } from './status';

/** Marks what is shown as done, but is still in the outbox. `children` says what was done. */
export function WaitingStatus({ action, children }: { action: Action; children?: string }): ReactNode {
  const stalled = !useOnline() || action.problem;
  const saved = action.inMemory ? 'Not saved, so keep the app open' : 'Saved on this device';
  return <Status tone="waiting">{[children, stalled ? saved : 'Sending...'].filter(Boolean).join('. ')}</Status>;
}

/** Takes an action back, for as long as it is certain that the server does not have it. */
export function UndoButton({ action, kind, label }: { action: Action; kind: Kind; label?: string }): ReactNode {
  if (action.state === 'done' || !canDiscard(action, kind)) return null;
  return (
    <Button variant="subtle" aria-label={label && `Undo: ${label}`} onClick={() => discard(action, kind)}>
      Undo
    </Button>
  );
}
