import { Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { contactableStatuses } from '#common/clients';
import { displayName } from '#common/text';
import { formatDate, formatDateTime } from '#common/time';
import { ClientRecordDocument, type ClientSummaryFragment, type PersonFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { EmptyState } from '../../ui/portal/empty-state';
import { Facts } from '../../ui/portal/facts';
import { Loaded } from '../../ui/portal/loaded';
import { Panel, Panels } from '../../ui/portal/panel';
import { ActivationButton } from './activation-button';
import { DetailsDialog, EmailDialog } from './client-dialogs';
import classes from './client-record.module.css';
import { StatusOf } from './client-status';
import { InvitationActions } from './invitation-actions';

function Summary({ client }: { client: ClientSummaryFragment }): ReactNode {
  const { account, joinedAt, lastActiveAt } = client;
  const [editing, setEditing] = useState<'details' | 'email'>();
  const close = (): void => setEditing(undefined);
  return (
    <Panel title={displayName(account)}>
      <div className={classes.facts}>
        <Facts
          facts={{
            Company: account.companyName ?? 'Not given',
            Email: <a href={`mailto:${encodeURIComponent(account.email).replace('%40', '@')}`}>{account.email}</a>,
            Phone: account.phone ?? 'Not given',
          }}
        />
        <Facts
          facts={{
            Status: <StatusOf client={client} />,
            [joinedAt ? 'Joined' : 'Added']: formatDate(joinedAt ?? account.createdAt),
            'Last activity': lastActiveAt ? formatDateTime(lastActiveAt) : 'None',
          }}
        />
      </div>
      <Group gap={8}>
        <Button variant="outline" size="sm" onClick={() => setEditing('details')}>
          Edit details
        </Button>
        <Button variant="outline" size="sm" onClick={() => setEditing('email')}>
          Change email
        </Button>
        <InvitationActions client={client} />
        <ActivationButton client={client} />
      </Group>
      {editing === 'details' && <DetailsDialog client={client} onClose={close} />}
      {editing === 'email' && <EmailDialog client={client} onClose={close} />}
    </Panel>
  );
}

interface ClientRecordProps {
  clientId: string;
  /** What other features know of the client. */
  children: (client: PersonFragment, getsMail: boolean) => ReactNode;
}

export function ClientRecord({ clientId, children }: ClientRecordProps): ReactNode {
  const query = useLiveQuery(ClientRecordDocument, { id: clientId });
  return (
    <Stack gap={4}>
      <Link className={classes.back} to={adminPath('clients')}>
        All clients
      </Link>
      <Loaded query={query} what="the client" failureTitle="Failed to fetch clients">
        {({ client }) =>
          client && !client.account.isAdmin ? (
            <Panels>
              <Summary client={client} />
              {children(
                client.account,
                contactableStatuses.some((status) => status === client.status),
              )}
            </Panels>
          ) : (
            <EmptyState title="Client not found" />
          )
        }
      </Loaded>
    </Stack>
  );
}
