import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { displayName } from '#common/text';
import { formatDate } from '#common/time';
import {
  AccountSessionsEndDocument,
  AccountSignInDocument,
  type PersonFragment,
  TwoStepResetDocument,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { ConfirmPassword } from '../../../ui/portal/confirm-password';
import { Dialog } from '../../../ui/portal/dialog';
import { Facts } from '../../../ui/portal/facts';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { SessionRows } from './session-rows';

/** What staff see of how a client, or a colleague, signs in. */
export function AccountSignIn({ person }: { person: PersonFragment }): ReactNode {
  const { id, email } = person;
  const query = useLiveQuery(AccountSignInDocument, { id });
  const reset = useAction(TwoStepResetDocument);
  const end = useAction(AccountSessionsEndDocument);
  const [task, setTask] = useState<'reset' | 'end'>();
  const close = (): void => setTask(undefined);

  async function endSessions(): Promise<void> {
    const outcome = await end.run({ input: { id } });
    if (outcome.ok) toast.success('Sessions ended');
    else toast.error('Could not end the sessions', outcome.message);
    close();
  }

  function wasReset(): void {
    toast.success(
      'Two-step sign-in reset',
      `A link to choose a new password is queued for ${email}. Mail shows when it has gone.`,
    );
    close();
  }

  return (
    <Panel title={`How ${displayName(person)} signs in`}>
      <Loaded query={query} what="sign-in details">
        {({ accountSecondFactors: methods, accountSessions: sessions }) => (
          <>
            <Facts
              facts={{
                'Authenticator app': methods?.authenticatorAddedAt
                  ? `Added ${formatDate(methods.authenticatorAddedAt)}`
                  : 'None',
                Passkeys: methods?.passkeys.length || 'None',
                'Recovery codes left': methods?.enabled ? methods.recoveryCodesLeft : null,
                Sessions: sessions.length || 'None',
              }}
            />
            <Group gap={8}>
              <Button variant="outline" size="sm" disabled={!methods?.enabled} onClick={() => setTask('reset')}>
                Reset two-step sign-in
              </Button>
              <Button variant="outline" size="sm" disabled={sessions.length === 0} onClick={() => setTask('end')}>
                End all sessions
              </Button>
            </Group>
            {sessions.length > 0 && <SessionRows sessions={sessions} />}
          </>
        )}
      </Loaded>
      {task === 'reset' && (
        <Dialog title={`Reset two-step sign-in for ${displayName(person)}?`} onClose={close}>
          <ConfirmPassword
            destructive
            button="Reset"
            send={(input) => reset.run({ input: { ...input, id } })}
            onDone={wasReset}
          >
            <strong>First make sure that it is really them:</strong> in person, or by calling a number you already have.
            Their authenticator app, passkeys, password and sessions stop working, and {email} gets a link to choose a
            new password.
          </ConfirmPassword>
        </Dialog>
      )}
      {task === 'end' && (
        <ConfirmDialog
          title="End all sessions?"
          confirm="End now"
          busy={end.busy}
          onConfirm={endSessions}
          onClose={close}
        >
          {displayName(person)} is signed out on every device, and can sign in again.
        </ConfirmDialog>
      )}
    </Panel>
  );
}
