import { Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { clientKindLabels, formatYearEnd, postalAddress } from '#common/clients';
import { besideName, displayName } from '#common/text';
import { formatDate, formatDateTime } from '#common/time';
import { ClientRecordDocument, type WholeClientFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useListPath } from '../../lib/last-list';
import { adminPath } from '../../lib/portal-paths';
import { useMay } from '../../lib/session/use-session';
import { EmptyState } from '../../ui/portal/empty-state';
import { Facts } from '../../ui/portal/facts';
import { Loaded } from '../../ui/portal/loaded';
import { Panel, Panels } from '../../ui/portal/panel';
import { ActivationButton } from './activation-button';
import { AssignDialog } from './assign-dialog';
import classes from './client-record.module.css';
import { StatusOf } from './client-status';
import { DetailsDialog } from './details-dialogs';
import { EmailDialog } from './email-dialog';
import { InvitationActions } from './invitation-actions';

function Summary({ client }: { client: WholeClientFragment }): ReactNode {
  const { account, kind, code, yearEnd, tags, notes, assignee, household, logins, joinedAt, lastActiveAt } = client;
  const [editing, setEditing] = useState<'details' | 'email' | 'assignee'>();
  const close = (): void => setEditing(undefined);
  const mayAssign = useMay('everyClient');
  const relatives = household.map((member) => (
    <Link key={member.id} className={classes.line} to={adminPath('clients', { client: member.id })}>
      {displayName(member.account)}
    </Link>
  ));
  return (
    <Panel
      title={displayName(account)}
      description={[clientKindLabels[kind], code, ...tags].filter(Boolean).join(' · ')}
    >
      <div className={classes.facts}>
        <Facts
          facts={{
            Company: besideName(account, 'companyName'),
            Contact:
              kind !== 'PERSON' && account.companyName ? [account.firstName, account.lastName].join(' ').trim() : null,
            Email: account.email ? (
              <a href={`mailto:${encodeURIComponent(account.email).replace('%40', '@')}`}>{account.email}</a>
            ) : (
              'None'
            ),
            Phone: account.phone ?? 'Not given',
            Address: postalAddress(client),
            'Year end': yearEnd && formatYearEnd(yearEnd),
          }}
        />
        <Facts
          facts={{
            Status: <StatusOf client={client} />,
            [joinedAt ? 'Joined' : 'Added']: formatDate(joinedAt ?? account.createdAt),
            'Last activity': lastActiveAt ? formatDateTime(lastActiveAt) : 'None',
          }}
        />
        <Facts
          facts={{
            Assignee: assignee ? displayName(assignee) : 'Nobody',
            Access: logins.map((login) => login.account.email).join('\n') || 'Nobody',
            Household: relatives.length > 0 ? relatives : null,
          }}
        />
      </div>
      {notes && (
        <p className={classes.notes}>
          <strong>Staff notes:</strong> {notes}
        </p>
      )}
      <Group gap={8}>
        <Button variant="outline" size="sm" onClick={() => setEditing('details')}>
          Edit details
        </Button>
        <Button variant="outline" size="sm" onClick={() => setEditing('email')}>
          Change email
        </Button>
        {mayAssign && (
          <Button variant="outline" size="sm" onClick={() => setEditing('assignee')}>
            Assign
          </Button>
        )}
        <InvitationActions client={client} />
        <ActivationButton client={client} />
      </Group>
      {editing === 'details' && <DetailsDialog client={client} onClose={close} />}
      {editing === 'assignee' && <AssignDialog client={client} onClose={close} />}
      {editing === 'email' && <EmailDialog client={client} onClose={close} />}
    </Panel>
  );
}

interface ClientRecordProps {
  clientId: string;
  /** What other features know of the client. */
  children: (client: WholeClientFragment) => ReactNode;
}

export function ClientRecord({ clientId, children }: ClientRecordProps): ReactNode {
  const list = useListPath('clients');
  const query = useLiveQuery(ClientRecordDocument, { id: clientId });
  return (
    <Stack gap={4}>
      <Link className={classes.back} to={list}>
        All clients
      </Link>
      <Loaded query={query} what="the client" failureTitle="Failed to fetch clients">
        {({ client }) =>
          client && !client.account.isAdmin ? (
            <Panels>
              <Summary client={client} />
              {children(client)}
            </Panels>
          ) : (
            <EmptyState title="Client not found" />
          )
        }
      </Loaded>
    </Stack>
  );
}
