import { useApolloClient } from '@apollo/client/react';
import { MyFilesDocument } from '../../gql/graphql';
import { includedActions } from '../../lib/apollo/kept-replies';
import { usePending } from '../../lib/outbox/use-outbox';
import { useMyClients } from '../../lib/session/my-clients';
import { FIRST_PAGE } from './sending/file-kind';
import type { Lately } from './sending/repeats';
import { withdrawalKind } from './withdrawal-kind';

/** Reads the newest files from the list that a client's device keeps, so it asks nothing of the server. Staff have none. */
export function useLatelyReceived(): () => Lately | undefined {
  const apollo = useApolloClient();
  const clients = useMyClients();
  const withdrawn = withdrawalKind.among(usePending()).map(({ details }) => details.id);
  return () => {
    const listed = clients.length > 0 && apollo.readQuery({ query: MyFilesDocument, variables: FIRST_PAGE });
    if (!listed) return undefined;
    const files = listed.files.nodes.flatMap((file) => {
      const client = clients.find(({ id }) => id === file.clientId);
      const stands =
        !file.fromFirm && !file.sentBackAt && file.scanState !== 'INFECTED' && !withdrawn.includes(file.id);
      return client && stands ? { ...file, clientId: client.clientId } : [];
    });
    return { files, accountsFor: includedActions.get() };
  };
}
