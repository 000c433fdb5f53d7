import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { may } from '#common/permissions';
import { listed } from '#common/text';
import { formatDate, formatShortDay } from '#common/time';
import { RetentionDocument, type RetentionFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { useViewer } from '../../lib/session/use-session';
import { Facts } from '../../ui/portal/facts';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Panel, Panels } from '../../ui/portal/panel';
import { DownloadRecords } from './download-records';
import { HoldDialog, KeepUntilDialog, ReleaseDialog } from './retention-dialogs';

const DIALOGS = { date: KeepUntilDialog, hold: HoldDialog, release: ReleaseDialog };

function Keeping({ retention }: { retention: RetentionFragment }): ReactNode {
  const { closedAt, keepUntil, holdReason, heldAt, heldBy, whyKept, contents } = retention;
  const isOwner = may(useViewer(), 'purge');
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Opened = open && DIALOGS[open];
  const button = (dialog: keyof typeof DIALOGS, label: string): ReactNode => (
    <Button variant="outline" onClick={() => setOpen(dialog)}>
      {label}
    </Button>
  );
  return (
    <>
      {holdReason && (
        <Notice tone="waiting" title="Under a legal hold" action={isOwner && button('release', 'Release hold')}>
          <p>{holdReason}</p>
          <p>
            Placed by {heldBy} on {heldAt && formatDate(heldAt)}.
          </p>
        </Notice>
      )}
      {!whyKept && (
        <Notice
          tone="active"
          title="Their time is up"
          action={isOwner && <Link to={adminPath('retention')}>Review</Link>}
        >
          An owner may now erase them.
        </Notice>
      )}
      <Facts
        facts={{
          'On file': listed(contents) || 'Only their details',
          Deactivated: closedAt && formatDate(closedAt),
          'Keep until': keepUntil ? formatShortDay(keepUntil) : 'Six years after they are deactivated',
        }}
      />
      <Group gap={8}>
        {isOwner && keepUntil && button('date', 'Change the date')}
        {!holdReason && button('hold', 'Place a legal hold')}
      </Group>
      {Opened && <Opened retention={retention} onClose={() => setOpen(undefined)} />}
    </>
  );
}

/** For a client's page: their export, and how long they are kept. */
export function ClientRecords({ client: { id } }: { client: { id: string } }): ReactNode {
  const query = useLiveQuery(RetentionDocument, { clientId: id });
  return (
    <Panels>
      <Panel
        title="Export Everything"
        description="One ZIP file of their documents, messages, answers and invoices, in folders, with an index. The firm’s copy also has staff’s notes, voided invoices and the history."
      >
        <Group gap={8}>
          <DownloadRecords clientId={id}>Download the client’s copy</DownloadRecords>
          <DownloadRecords clientId={id} forStaff>
            Download the firm’s copy
          </DownloadRecords>
        </Group>
      </Panel>
      <Panel title="Keeping Their Records">
        <Loaded query={query} what="how long they are kept">
          {({ retention }) => <Keeping retention={retention} />}
        </Loaded>
      </Panel>
    </Panels>
  );
}
