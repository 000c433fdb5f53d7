import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import type { PersonFragment } from '../../../gql/graphql';
import { Panel } from '../../../ui/portal/panel';
import classes from './messages.module.css';
import { Thread } from './thread';

export function MyMessages(): ReactNode {
  return (
    <div className={classes.column}>
      <Panel
        title="Messages"
        description={`Between you and ${firm.name}. If it is urgent, call ${firm.phone.display}.`}
      >
        <Thread />
      </Panel>
    </div>
  );
}

export function ClientMessages({ client }: { client: PersonFragment }): ReactNode {
  return (
    <div className={classes.column}>
      <Panel title="Messages">
        <Thread clientId={client.id} />
      </Panel>
    </div>
  );
}
