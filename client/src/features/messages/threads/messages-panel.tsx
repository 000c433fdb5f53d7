import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { displayName } from '#common/text';
import { ChosenClientDocument, type PersonFragment, ThreadsDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useListPath, useRememberList } from '../../../lib/last-list';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import classes from './messages.module.css';
import { Thread } from './thread';
import { ThreadMarks } from './thread-marks';
import { ThreadRows } from './thread-rows';

const SHOW = [
  { value: '', label: 'All conversations' },
  { value: 'unread', label: 'Unread' },
  { value: 'waiting', label: 'Waiting for a reply' },
];

function ThreadList(): ReactNode {
  useRememberList('messages');
  const navigate = useNavigate();
  const [search, setSearch] = useParam('search');
  const [show, setShow] = useParam('show');
  const filter = { search, unread: show === 'unread', needsReply: show === 'waiting' };
  const paging = usePaging(filter);
  const query = useLiveQuery(ThreadsDocument, { filter, ...paging.variables });
  const start = (
    <ClientPicker
      aria-label="Write to a client"
      placeholder="Write to a client"
      value=""
      onChange={(client) => client && navigate(adminPath('messages', { client: client.id }))}
    />
  );
  return (
    <Panel title="Messages" actions={start}>
      <FieldRow>
        <SearchBox label="Search by client" value={search} onChange={setSearch} />
        <NativeSelect
          aria-label="Show"
          data={SHOW}
          value={show}
          onChange={(event) => setShow(event.currentTarget.value)}
        />
      </FieldRow>
      <Loaded query={query} what="messages">
        {({ messageThreads: threads }) => (
          <>
            {threads.nodes.length > 0 ? (
              <ThreadRows label="Conversations" threads={threads.nodes} />
            ) : (
              <EmptyState title={search || show ? 'No conversation matches' : 'No messages yet'} />
            )}
            <Pager paging={paging} page={threads} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function OneThread({ clientId }: { clientId: string }): ReactNode {
  const list = useListPath('messages');
  const query = useLiveQuery(ChosenClientDocument, { id: clientId });
  const links = (
    <>
      <Link to={adminPath('clients', { client: clientId })}>Client’s page</Link>·
      <Link to={list}>All conversations</Link>
    </>
  );
  return (
    <div className={classes.column}>
      <Loaded query={query} what="the client">
        {({ client }) =>
          client ? (
            <Panel title={displayName(client.account)} description={client.account.email} actions={links}>
              <ThreadMarks clientId={client.id} />
              <Thread clientId={client.id} />
            </Panel>
          ) : (
            <EmptyState title="Client not found" />
          )
        }
      </Loaded>
    </div>
  );
}

export function MessagesPanel(): ReactNode {
  const [clientId] = useParam('client');
  // The key keeps what was typed for one client from being sent to the next.
  return clientId ? <OneThread key={clientId} clientId={clientId} /> : <ThreadList />;
}

export function ClientMessages({ client }: { client: PersonFragment }): ReactNode {
  return (
    <div className={classes.column}>
      <Panel title="Messages">
        <ThreadMarks clientId={client.id} />
        <Thread clientId={client.id} />
      </Panel>
    </div>
  );
}
