import type { ReactNode } from 'react';
import { ThreadDocument } from '../../../gql/graphql';
import { useKept } from '../../../lib/apollo/use-kept';
import { type MyClient, useMyClients } from '../../../lib/session/my-clients';
import { THREAD_PAGE_SIZE } from './kinds';

function KeptThread({ client: { clientId, unreadMessageCount } }: { client: MyClient }): null {
  useKept(ThreadDocument, { clientId, first: THREAD_PAGE_SIZE }, unreadMessageCount);
  return null;
}

/** Keeps each of the login's threads on the device. */
export const KeptThreads = (): ReactNode =>
  useMyClients().map((client) => <KeptThread key={client.id} client={client} />);
