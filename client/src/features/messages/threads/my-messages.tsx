import { type ReactNode, useState } from 'react';
import { firm } from '#common/firm/current';
import { usePending } from '../../../lib/outbox/use-outbox';
import { type MyClient, useMyClients } from '../../../lib/session/my-clients';
import { useParam } from '../../../lib/use-param';
import { Panel } from '../../../ui/portal/panel';
import { WhoseChoice } from '../../../ui/portal/whose-choice';
import { unreadIn } from './kinds';
import classes from './messages.module.css';
import { Thread } from './thread';

export function MyMessages(): ReactNode {
  const [clients, pending] = [useMyClients(), usePending()];
  const [asked, setAsked] = useParam('for');
  // Settled on arrival, or reading one thread would turn the page to the next.
  const [firstUnread] = useState(clients.find((client) => unreadIn(client, pending) > 0)?.id);
  const client = clients.find(({ id }) => id === (asked || firstUnread)) ?? clients[0];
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
