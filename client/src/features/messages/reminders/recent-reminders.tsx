import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { reminderTypeLabels } from '#common/reminders';
import { displayName } from '#common/text';
import { formatDate, formatTime } from '#common/time';
import { RemindersDocument, type RemindersQuery } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { UnsentMail } from '../../../ui/portal/mail-state';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { Panel } from '../../../ui/portal/panel';
import { Status } from '../../../ui/portal/status';
import classes from './reminders.module.css';

type SentReminder = RemindersQuery['reminders']['nodes'][number];

const RECENT = 10;

const CLIENT: Column<SentReminder> = {
  heading: 'Client',
  cell: ({ client }) => (
    <Link to={adminPath('clients', { client: client.id, section: 'reminders' })}>{displayName(client)}</Link>
  ),
};

const COLUMNS: Column<SentReminder>[] = [
  {
    heading: 'Reminder',
    cell: ({ message, reminderType }) => (
      <>
        <p className={classes.message}>{message}</p>
        <Detail>{reminderTypeLabels[reminderType]}</Detail>
      </>
    ),
  },
  {
    heading: 'Sent',
    kind: 'date',
    cell: ({ sentAt }) => (
      <>
        {formatDate(sentAt)}
        <Detail>{formatTime(sentAt)}</Detail>
      </>
    ),
  },
  {
    heading: 'Status',
    cell: ({ readAt, mail }) => (
      <>
        <Status tone={readAt ? 'success' : 'waiting'}>
          {readAt ? 'Read' : mail && mail.status !== 'SENT' ? 'In the portal' : 'Sent'}
        </Status>
        {readAt ? <Detail>{formatDate(readAt)}</Detail> : <UnsentMail mail={mail} />}
      </>
    ),
  },
];

/** The latest ten, to everyone or to one client, and the pages before them. */
export function RecentReminders({ clientId }: { clientId?: string }): ReactNode {
  const paging = usePaging(clientId ?? '', RECENT);
  const query = useLiveQuery(RemindersDocument, { filter: { clientId }, ...paging.variables });
  return (
    <Panel title="Recent Reminders">
      <Loaded query={query} what="reminders">
        {({ reminders }) => (
          <>
            {reminders.nodes.length > 0 ? (
              <DataTable
                label="Recent reminders"
                columns={clientId ? COLUMNS : [CLIENT, ...COLUMNS]}
                rows={reminders.nodes}
              />
            ) : (
              <EmptyState title="No reminders sent yet" />
            )}
            <Pager paging={paging} page={reminders} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
