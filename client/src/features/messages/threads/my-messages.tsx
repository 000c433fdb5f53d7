import { useApolloClient } from '@apollo/client/react';
import { type ReactNode, useState } from 'react';
import { firm } from '#common/firm/current';
import { ThreadDocument } from '../../../gql/graphql';
import { usePending } from '../../../lib/outbox/use-outbox';
import { type MyClient, useMyClients } from '../../../lib/session/my-clients';
import { useParam } from '../../../lib/use-param';
import { Panel } from '../../../ui/portal/panel';
import { WhoseChoice } from '../../../ui/portal/whose-choice';
import { messageKind, THREAD_PAGE_SIZE, unreadIn } from './kinds';
import classes from './messages.module.css';
import { Thread } from './thread';

/** The thread with something unread, or else the last one written in, since a reply is most likely meant for that. */
function useOpeningThread(clients: MyClient[]): string | undefined {
  const [apollo, pending] = [useApolloClient(), usePending()];
  const lastWritten = ({ clientId }: MyClient): number => {
    const kept = apollo.readQuery({ query: ThreadDocument, variables: { clientId, first: THREAD_PAGE_SIZE } });
    const unsent = messageKind.among(pending).findLast(({ details }) => details.clientId === clientId);
    return unsent?.position ?? new Date(kept?.messages.nodes[0]?.createdAt ?? 0).getTime();
  };
  // Settled once the clients are known, or reading one thread would turn the page to the next.
  const [opening, setOpening] = useState<string>();
  if (opening) return opening;
  const likeliest =
    clients.find((client) => unreadIn(client, pending) > 0) ??
    clients.toSorted((a, b) => lastWritten(b) - lastWritten(a))[0];
  if (likeliest) setOpening(likeliest.id);
  return likeliest?.id;
}

export function MyMessages(): ReactNode {
  const [clients, pending] = [useMyClients(), usePending()];
  const [asked, setAsked] = useParam('for');
  const opening = useOpeningThread(clients);
  const client = clients.find(({ id }) => id === (asked || opening)) ?? clients[0];
  const nameOf = (each: MyClient): string =>
    each.name + (unreadIn(each, pending) > 0 ? ` (${unreadIn(each, pending)} unread)` : '');
  return (
    <div className={classes.column}>
      <Panel
        title="Messages"
        description={`Between you and ${firm.name}. If it is urgent, call ${firm.phone.display}.`}
      >
        <WhoseChoice label="About" value={client?.id ?? ''} onChange={setAsked} nameOf={nameOf} />
        <Thread key={client?.clientId} clientId={client?.clientId} />
      </Panel>
    </div>
  );
}
