import { Button, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { unsubscribeDevice } from '../../features/notify/subscription';
import { removeAllDrafts } from '../../lib/drafts/draft-store';
import { discardAll, unsentActions } from '../../lib/outbox/commands';
import { countByKind } from '../../lib/outbox/kind';
import { willEncrypt } from '../../lib/outbox/signed-out';
import { signOut } from '../../lib/session/session';
import { useViewer } from '../../lib/session/use-session';
import { Dialog } from '../../ui/portal/dialog';
import { kinds } from '../outbox-kinds';

interface Unsent {
  count: number;
  text: string;
  mayHaveArrived: boolean;
  encrypted: boolean;
}

/** What is unsent is deleted only by "Discard". The person's lists leave the device either way. */
export function SignOutButton({ className }: { className?: string }): ReactNode {
  const { id } = useViewer();
  const [unsent, setUnsent] = useState<Unsent>();

  async function leave(discardUnsent: boolean): Promise<void> {
    // Not awaited, since it can wait on the browser's push service. The session's end stops pushes in any case.
    unsubscribeDevice().catch(() => undefined);
    if (discardUnsent) {
      removeAllDrafts();
      await discardAll(id).catch(() => undefined);
    }
    await signOut();
  }

  async function ask(): Promise<void> {
    // An outbox that cannot be read is left as it is.
    const actions = await unsentActions(id).catch(() => []);
    const counted = countByKind(actions, kinds);
    if (counted.count === 0) return leave(false);
    const mayHaveArrived = actions.some(({ state, attempted }) => state === 'queued' && attempted);
    setUnsent({ ...counted, mayHaveArrived, encrypted: await willEncrypt(id) });
  }

  return (
    <>
      <button type="button" className={className} onClick={ask}>
        Sign Out
      </button>
      {unsent && (
        <Dialog title={`${unsent.text} not sent yet`} onClose={() => setUnsent(undefined)}>
          <p>
            {unsent.mayHaveArrived
              ? 'Sending was cut short, so we may have received something already. Discarding does not take that back.'
              : `We have not received ${unsent.count === 1 ? 'it' : 'them'}.`}
          </p>
          <p>
            {unsent.encrypted
              ? 'What you keep stays on this device, encrypted so that only your next sign-in here can open and send it.'
              : 'What you keep stays on this device, and is sent when you next sign in here. On a shared device, discard.'}
          </p>
          <Stack gap={8}>
            <Button onClick={() => setUnsent(undefined)} data-autofocus>
              Stay signed in
            </Button>
            <Button variant="outline" onClick={() => leave(false)}>
              Keep and sign out
            </Button>
            <Button variant="outline" color="error" onClick={() => leave(true)}>
              Discard and sign out
            </Button>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
