import type { ApolloClient } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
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
import { toast } from '../../ui/portal/toast';
import { EnrolmentGate } from './enrolment-gate';
import { MyClientsProvider } from './my-clients-provider';
import { OutboxRunner } from './outbox-runner';
import { Shell } from './shell';

const StaffShell = onDemand(async () => (await import('./staff-shell')).StaffShell);

const opening = new WeakMap<ViewerFragment, Promise<ApolloClient>>();
const opened = new WeakMap<ViewerFragment, ApolloClient>();

async function read(viewer: ViewerFragment): Promise<ApolloClient> {
  // No screen opens without the outbox, or it would show for a moment what has since been done as not done.
  const [client] = await Promise.all([openPortalClient(viewer), readOutbox()]);
  opened.set(viewer, client);
  return client;
}

/** Reads what the device keeps for this person. Done before the first render, it spares one that says "Loading...". */
export function openFor(viewer: ViewerFragment): Promise<ApolloClient> {
  const client = opening.get(viewer) ?? read(viewer);
  opening.set(viewer, client);
  return client;
}

/** Everything that belongs to one person. It is mounted afresh for the next, so nothing of theirs carries over. */
export function SignedIn({ viewer }: { viewer: ViewerFragment }): ReactNode {
  const { id, isAdmin } = viewer;
  const [client, setClient] = useState(opened.get(viewer));
  const pending = usePendingOf(id);
  const shown = useMemo(() => viewerWithOutbox(viewer, pending), [viewer, pending]);
  const open = useEffectEvent(() => void (client ?? openFor(viewer).then(setClient)));
  useEffect(() => open(), []);
  useEffect(() => client && keepFresh(client), [client]);
  // A toast can name a file or a person, and would otherwise stay over the sign-in page.
  useEffect(() => toast.clear, []);
  if (!client) return <Loading />;
  return (
    <ViewerContext value={shown}>
      <ApolloProvider client={client}>
        <EnrolmentGate>
          <FileWatcher />
          <OutboxRunner />
          <PushRunner />
          {isAdmin ? (
            <StaffShell />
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
