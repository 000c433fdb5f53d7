import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { reminderTypeLabels } from '#common/reminders';
import { formatDateTime } from '#common/time';
import { type DashboardQuery, OwnRemindersDocument, type ReminderSummaryFragment } from '../../../gql/graphql';
import { useKept } from '../../../lib/apollo/use-kept';
import { type LiveQuery, useLiveQuery } from '../../../lib/apollo/use-live-query';
import { usePending } from '../../../lib/outbox/use-outbox';
import { Detail } from '../../../ui/portal/detail';
import { Dialog } from '../../../ui/portal/dialog';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { useSend } from '../../../ui/portal/use-send';
import { WaitingStatus } from '../../../ui/portal/waiting';
import { Whose } from '../../../ui/portal/whose';
import { FIRST_OF_HISTORY, HISTORY_PAGE_SIZE, readMarkOf, reminderReadKind } from './reminder-read-kind';
import classes from './reminders.module.css';

export const REMINDERS_ID = 'unread-reminders';

function ReminderRow({ reminder }: { reminder: ReminderSummaryFragment }): ReactNode {
  const { id, reminderType, message, sentAt, readAt } = reminder;
  const markRead = useSend(reminderReadKind);
  const mark = readMarkOf(id, usePending());
  return (
    <Row>
      <Whose clientId={reminder.clientId} />
      <strong>{reminderTypeLabels[reminderType]}</strong>
      <p className={classes.message}>{message}</p>
      <Detail>{formatDateTime(sentAt)}</Detail>
      {!readAt && mark && <WaitingStatus action={mark}>Read</WaitingStatus>}
      {!readAt && !mark && (
        <Button variant="outline" mt={6} loading={markRead.busy} onClick={() => markRead.run({ id })}>
          Mark as Read
        </Button>
      )}
    </Row>
  );
}

function ReminderRows({ label, reminders }: { label: string; reminders: ReminderSummaryFragment[] }): ReactNode {
  return (
    <Rows label={label}>
      {reminders.map((reminder) => (
        <ReminderRow key={reminder.id} reminder={reminder} />
      ))}
    </Rows>
  );
}

function EarlierReminders({ onClose }: { onClose: () => void }): ReactNode {
  const paging = usePaging(null, HISTORY_PAGE_SIZE);
  const query = useLiveQuery(OwnRemindersDocument, { ...FIRST_OF_HISTORY, ...paging.variables });
  return (
    <Dialog title="Earlier Reminders" onClose={onClose}>
      <Loaded query={query} what="reminders">
        {({ reminders }) => (
          <>
            <ReminderRows label="Earlier reminders" reminders={reminders.nodes} />
            <Pager paging={paging} page={reminders} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function HistoryButton({ unreadCount }: { unreadCount: number | undefined }): ReactNode {
  const [open, setOpen] = useState(false);
  const variables = FIRST_OF_HISTORY;
  useKept(OwnRemindersDocument, variables, unreadCount);
  if (!useQuery(OwnRemindersDocument, { variables, fetchPolicy: 'cache-only' }).data?.reminders.totalCount) return null;
  return (
    <>
      <Button variant="subtle" onClick={() => setOpen(true)}>
        History
      </Button>
      {open && <EarlierReminders onClose={() => setOpen(false)} />}
    </>
  );
}

export function UnreadReminders({ query }: { query: LiveQuery<DashboardQuery> }): ReactNode {
  const pending = usePending();
  const isLeft = ({ id }: ReminderSummaryFragment): boolean => readMarkOf(id, pending)?.state !== 'done';
  return (
    <Panel title="Unread Reminders" actions={<HistoryButton unreadCount={query.data?.reminders.totalCount} />}>
      <Loaded query={query} what="reminders">
        {({ reminders: { nodes, pageInfo } }) => (
          <>
            {nodes.some(isLeft) ? (
              <div id={REMINDERS_ID} tabIndex={-1} className={classes.target}>
                <ReminderRows label="Unread reminders" reminders={nodes.filter(isLeft)} />
              </div>
            ) : (
              <Text c="dimmed">No unread reminders.</Text>
            )}
            {pageInfo.hasNextPage && <Text size="sm">Older ones appear as you mark these read.</Text>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
