import type { ApolloClient } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { FileWatcher } from '../../features/documents/file-watcher';
import { viewerWithOutbox } from '../../features/identity/profile/profile-kind';
import { PushRunner } from '../../features/notify/push-runner';
import type { ViewerFragment } from '../../gql/graphql';
import { openPortalClient } from '../../lib/apollo/portal-client';
import { keepFresh } from '../../lib/apollo/refresh';
import { readOutbox, usePendingOf } from '../../lib/outbox/use-outbox';
import { ViewerContext } from '../../lib/session/use-session';
import { Loading } from '../../ui/portal/loaded';
import { onDemand } from '../../ui/portal/on-demand';
import { EnrolmentGate } from './enrolment-gate';
import { FaultBoundary } from './fault-boundary';
import { MyClientsProvider } from './my-clients-provider';
import { OutboxRunner } from './outbox-runner';
import { Shell } from './shell';

const StaffShell = onDemand(async () => (await import('./staff-shell')).StaffShell);

/** Everything that belongs to one person. It is mounted afresh for the next, so nothing of theirs carries over. */
export function SignedIn({ viewer }: { viewer: ViewerFragment }): ReactNode {
  const { id, isAdmin } = viewer;
  const [client, setClient] = useState<ApolloClient>();
  const pending = usePendingOf(id);
  const shown = useMemo(() => viewerWithOutbox(viewer, pending), [viewer, pending]);
  useEffect(() => {
    // No screen opens without the outbox, or it would show for a moment what has since been done as not done.
    void Promise.all([openPortalClient({ id, isAdmin }), readOutbox()]).then(([opened]) => setClient(opened));
  }, [id, isAdmin]);
  useEffect(() => client && keepFresh(client), [client]);
  if (!client) return <Loading />;
  return (
    <ViewerContext value={shown}>
      <ApolloProvider client={client}>
        <EnrolmentGate>
          <FileWatcher />
          <OutboxRunner />
          <PushRunner />
          {isAdmin ? (
            <FaultBoundary>
              <StaffShell />
            </FaultBoundary>
          ) : (
            <MyClientsProvider>
              <Shell />
            </MyClientsProvider>
          )}
        </EnrolmentGate>
      </ApolloProvider>
    </ViewerContext>
  );
}
