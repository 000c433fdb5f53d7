import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { frequencyLabels } from '#common/invoices/recurrence';
import { formatCents } from '#common/money';
import { formatShortDay } from '#common/time';
import {
  InvoiceScheduleDeleteDocument,
  InvoiceSchedulePauseDocument,
  InvoiceSchedulesDocument,
  type ScheduleFragment,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { Panel } from '../../../ui/portal/panel';
import { Status } from '../../../ui/portal/status';
import { toast } from '../../../ui/portal/toast';
import { whatFor } from './content';

function Next({ schedule: { paused, nextOn, lastBilledOn } }: { schedule: ScheduleFragment }): ReactNode {
  return (
    <>
      {!nextOn ? (
        <Status tone="neutral">Ended</Status>
      ) : paused ? (
        <Status tone="waiting">Paused</Status>
      ) : (
        formatShortDay(nextOn)
      )}
      <Detail>{lastBilledOn && `Last: ${formatShortDay(lastBilledOn)}`}</Detail>
    </>
  );
}

export function SchedulesList({ clientId }: { clientId?: string }): ReactNode {
  const paging = usePaging(clientId, 50);
  const query = useLiveQuery(InvoiceSchedulesDocument, { filter: { clientId }, ...paging.variables });
  const [pause, remove] = [useAction(InvoiceSchedulePauseDocument), useAction(InvoiceScheduleDeleteDocument)];
  const [deleting, setDeleting] = useState<ScheduleFragment>();

  async function toggle({ id, paused }: ScheduleFragment): Promise<void> {
    const outcome = await pause.run({ input: { id, paused: !paused } });
    if (outcome.ok) toast.success(paused ? 'Resumed' : 'Paused', 'Dates that pass during a pause are not billed.');
    else toast.error(`Could not ${paused ? 'resume' : 'pause'} it`, outcome.message);
  }

  async function deleteOne({ id }: ScheduleFragment): Promise<void> {
    const outcome = await remove.run({ input: { id } });
    if (outcome.ok) toast.success('Recurring invoice deleted');
    else toast.error('Could not delete it', outcome.message);
    setDeleting(undefined);
  }

  const columns: Column<ScheduleFragment>[] = [
    {
      heading: 'Client',
      cell: ({ id, content }) => (
        <>
          <Link to={adminPath('invoices', { schedule: id })}>{content.clientName}</Link>
          <Detail>{whatFor(content)}</Detail>
        </>
      ),
    },
    {
      heading: 'Repeats',
      cell: ({ frequency, sends }) => (
        <>
          {frequencyLabels[frequency]}
          <Detail>{sends ? 'Sent by itself' : 'Left as a draft'}</Detail>
        </>
      ),
    },
    { heading: 'Next', kind: 'date', cell: (schedule) => <Next schedule={schedule} /> },
    { heading: 'Total', kind: 'figure', cell: ({ total }) => formatCents(total) },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (schedule) => (
        <>
          {schedule.nextOn && (
            <Button variant="subtle" size="sm" onClick={() => toggle(schedule)}>
              {schedule.paused ? 'Resume' : 'Pause'}
            </Button>
          )}
          <Button variant="subtle" size="sm" color="error" onClick={() => setDeleting(schedule)}>
            Delete
          </Button>
        </>
      ),
    },
  ];
  const add = adminPath('invoices', { compose: 'recurring', list: 'recurring', ...(clientId && { client: clientId }) });
  return (
    <Panel
      title="Recurring Invoices"
      actions={
        <Button variant="outline" size="sm" component={Link} to={add}>
          New Recurring Invoice
        </Button>
      }
    >
      <Loaded query={query} what="recurring invoices">
        {({ invoiceSchedules: page }) => (
          <>
            {page.nodes.length > 0 ? (
              <DataTable label="Recurring invoices" columns={columns} rows={page.nodes} />
            ) : (
              <EmptyState title="Nothing repeats yet">
                Set a fee up once, and it is billed each month, quarter or year.
              </EmptyState>
            )}
            <Pager paging={paging} page={page} />
          </>
        )}
      </Loaded>
      {deleting && (
        <ConfirmDialog
          title="Delete this recurring invoice?"
          confirm="Delete"
          busy={remove.busy}
          onConfirm={() => deleteOne(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          It will not bill {deleting.content.clientName} again. The invoices and drafts that it has made stay.
        </ConfirmDialog>
      )}
    </Panel>
  );
}
