import { NativeSelect } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { formatDateTime } from '#common/time';
import { MailsDocument, type MailStatus, type MailSummaryFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useParam } from '../../lib/use-param';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { TextButton } from '../../ui/portal/detail';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { MAIL_LOOKS, MailState } from '../../ui/portal/mail-state';
import { Pager, usePaging } from '../../ui/portal/pager';
import { Panel } from '../../ui/portal/panel';
import { MailActions } from './mail-actions';
import { MailDialog } from './mail-dialog';
import { QueueNotices } from './queue-notices';

const CHOICES = [
  { value: '', label: 'All mail' },
  ...Object.entries(MAIL_LOOKS).map(([value, { label }]) => ({ value, label })),
];

const MOVING_MS = 3000;

export function MailPanel(): ReactNode {
  const [asked, setStatus] = useParam('status');
  const status = Object.hasOwn(MAIL_LOOKS, asked) ? (asked as MailStatus) : undefined;
  const paging = usePaging(status);
  const query = useLiveQuery(MailsDocument, { status, ...paging.variables });
  const [opened, setOpened] = useState<MailSummaryFragment>();
  const canDeliver = query.data?.mailDelivery ?? true;
  const isMoving = canDeliver && Boolean(query.data?.mailQueue.waiting);
  const refresh = useEffectEvent(query.retry);
  useEffect(() => {
    const timer = isMoving ? setInterval(() => document.hidden || refresh(), MOVING_MS) : undefined;
    return () => clearInterval(timer);
  }, [isMoving]);

  const columns: Column<MailSummaryFragment>[] = [
    { heading: 'Subject', cell: (mail) => <TextButton onClick={() => setOpened(mail)}>{mail.subject}</TextButton> },
    { heading: 'To', kind: 'address', cell: (mail) => mail.recipient },
    { heading: 'Written', kind: 'date', cell: (mail) => formatDateTime(mail.createdAt) },
    { heading: 'Status', cell: (mail) => <MailState mail={mail} /> },
    { heading: 'Actions', kind: 'actions', cell: (mail) => <MailActions mail={mail} canDeliver={canDeliver} /> },
  ];
  const filter = (
    <NativeSelect
      aria-label="Status"
      data={CHOICES}
      value={status ?? ''}
      onChange={(event) => setStatus(event.currentTarget.value)}
    />
  );

  return (
    <Panel
      title="Mail"
      description="Everything the portal has written. Sent means that the mail server accepted it."
      actions={filter}
    >
      {query.data && <QueueNotices {...query.data} />}
      <Loaded query={query} what="mail">
        {({ mails }) => (
          <>
            {mails.nodes.length > 0 ? (
              <DataTable label="Mail" columns={columns} rows={mails.nodes} />
            ) : (
              <EmptyState title={status ? `No ${MAIL_LOOKS[status].label.toLowerCase()} mail` : 'No mail yet'} />
            )}
            <Pager paging={paging} page={mails} />
          </>
        )}
      </Loaded>
      {opened && <MailDialog mail={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
