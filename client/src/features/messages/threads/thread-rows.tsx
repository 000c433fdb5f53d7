import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { displayName } from '#common/text';
import { formatDateTime } from '#common/time';
import { type ThreadSummaryFragment, ThreadsDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { Detail } from '../../../ui/portal/detail';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { Status } from '../../../ui/portal/status';
import classes from './messages.module.css';

export function ThreadRows({ label, threads }: { label: string; threads: ThreadSummaryFragment[] }): ReactNode {
  return (
    <Rows label={label}>
      {threads.map(({ id, client, latest, unreadCount, needsReply }) => (
        <Row
          key={id}
          actions={
            unreadCount > 0 ? (
              <Status tone="active">{unreadCount} unread</Status>
            ) : (
              needsReply && <Status tone="waiting">Needs a reply</Status>
            )
          }
        >
          <Link to={adminPath('messages', { client: id })}>{displayName(client)}</Link>
          <span className={classes.preview}>
            {latest.fromFirm && 'Firm: '}
            {latest.body}
          </span>
          <Detail>{formatDateTime(latest.createdAt)}</Detail>
        </Row>
      ))}
    </Rows>
  );
}

/** For the admin's home. With nobody waiting, it takes no room. */
export function WaitingThreads(): ReactNode {
  const threads = useLiveQuery(ThreadsDocument, { filter: { needsReply: true }, first: 5 }).data?.messageThreads;
  if (!threads?.totalCount) return null;
  const all = <Link to={adminPath('messages', { show: 'waiting' })}>View All</Link>;
  return (
    <Panel title="Waiting for a Reply" actions={all}>
      <ThreadRows label="Conversations waiting for a reply" threads={threads.nodes} />
    </Panel>
  );
}
