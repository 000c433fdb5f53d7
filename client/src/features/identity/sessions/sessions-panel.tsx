import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { OwnSessionsDocument, SessionEndDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { ConfirmPassword } from '../../../ui/portal/confirm-password';
import { Dialog } from '../../../ui/portal/dialog';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { deviceName } from './device-name';
import { SessionRows } from './session-rows';

export function SessionsPanel(): ReactNode {
  const query = useLiveQuery(OwnSessionsDocument, {});
  const end = useAction(SessionEndDocument);
  const [ending, setEnding] = useState<{ id?: string; name: string }>();

  function done(): void {
    toast.success(ending?.id ? 'Session ended' : 'Sessions ended');
    setEnding(undefined);
  }

  return (
    <Panel title="Sessions" description="Where you are signed in. End any that you do not recognise.">
      <Loaded query={query} what="your sessions">
        {({ sessions }) => (
          <>
            <SessionRows
              sessions={sessions}
              action={({ id, userAgent }) => (
                <Button
                  variant="subtle"
                  color="error"
                  px={10}
                  aria-label={`End the session in ${deviceName(userAgent)}`}
                  onClick={() => setEnding({ id, name: `the session in ${deviceName(userAgent)}` })}
                >
                  End
                </Button>
              )}
            />
            {sessions.length > 2 && (
              <Group>
                <Button variant="outline" onClick={() => setEnding({ name: 'all other sessions' })}>
                  End all other sessions
                </Button>
              </Group>
            )}
          </>
        )}
      </Loaded>
      {ending && (
        <Dialog title={`End ${ending.name}?`} onClose={() => setEnding(undefined)}>
          <ConfirmPassword
            destructive
            button="End now"
            send={({ password }) => end.run({ input: { id: ending.id, password } })}
            onDone={done}
          >
            Files waiting to be sent from there are kept until you sign in there again.
          </ConfirmPassword>
        </Dialog>
      )}
    </Panel>
  );
}
