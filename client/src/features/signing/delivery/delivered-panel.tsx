import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatCents } from '#common/money';
import { displayName, withStop } from '#common/text';
import { formatDate } from '#common/time';
import {
  DeliveriesDocument,
  DeliveryReleaseDocument,
  type DeliveryRowFragment,
  DeliveryTakeBackDocument,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { UnsentMail } from '../../../ui/portal/mail-state';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { Status } from '../../../ui/portal/status';
import { toast } from '../../../ui/portal/toast';
import { RequestStatus } from '../staff/request-status';

const STEPS = {
  Release: { document: DeliveryReleaseDocument, words: 'They get the full copy now, though it has not been paid.' },
  'Take Back': {
    document: DeliveryTakeBackDocument,
    words: 'Its request is cancelled and the file is erased. Their history shows whether they have opened it.',
  },
};

function Step({
  verb,
  delivery: { id, fileName, client },
}: {
  verb: keyof typeof STEPS;
  delivery: DeliveryRowFragment;
}): ReactNode {
  const step = useAction(STEPS[verb].document as typeof DeliveryReleaseDocument);
  const [asking, setAsking] = useState(false);

  async function confirm(): Promise<void> {
    const outcome = await step.run({ input: { id } });
    if (!outcome.ok) toast.error('Nothing was changed', outcome.message);
    setAsking(false);
  }

  return (
    <>
      <Button variant="subtle" size="compact-sm" aria-label={`${verb} ${fileName}`} onClick={() => setAsking(true)}>
        {verb}
      </Button>
      {asking && (
        <ConfirmDialog
          title={`${verb} “${fileName}”?`}
          confirm={verb}
          destructive={verb === 'Take Back'}
          busy={step.busy}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          It is for {withStop(displayName(client))} {STEPS[verb].words}
        </ConfirmDialog>
      )}
    </>
  );
}

export function Signature({ delivery: { request, isReplaced, mail } }: { delivery: DeliveryRowFragment }): ReactNode {
  if (!request) return <Detail>Only a copy</Detail>;
  const isUnverified = request.status !== 'CANCELLED' && request.signers.some(({ identityCheck }) => !identityCheck);
  return (
    <>
      <Link to={adminPath('signatures', { request: request.id })}>
        {isReplaced ? <Status tone="neutral">Replaced</Status> : <RequestStatus request={request} />}
      </Link>
      <Detail>{isUnverified && 'Identity not verified yet'}</Detail>
      <UnsentMail mail={mail} />
    </>
  );
}

const COLUMNS: Column<DeliveryRowFragment>[] = [
  { heading: 'Client', cell: ({ client }) => displayName(client) },
  {
    heading: 'Return',
    cell: ({ returnId, title, fileName }) => (
      <>
        <Link to={adminPath('returns', { return: returnId })}>{title}</Link>
        <Detail>{fileName}</Detail>
      </>
    ),
  },
  { heading: 'Signature', cell: (delivery) => <Signature delivery={delivery} /> },
  {
    heading: 'Owing',
    kind: 'figure',
    cell: ({ owing, isHeld }) => (
      <>
        {owing ? formatCents(owing) : owing === 0 ? 'Paid' : 'No invoice'}
        <Detail>{isHeld && 'Copy held'}</Detail>
      </>
    ),
  },
  { heading: 'Sent', kind: 'date', cell: ({ sentAt }) => formatDate(sentAt) },
  {
    heading: 'Actions',
    kind: 'actions',
    cell: (delivery) => (
      <>
        {delivery.isHeld && !delivery.isReplaced && <Step verb="Release" delivery={delivery} />}
        {!['SIGNED', 'SEALING'].includes(delivery.request?.status ?? '') && (
          <Step verb="Take Back" delivery={delivery} />
        )}
      </>
    ),
  },
];

/** Not there until something has been delivered. */
export function DeliveredPanel(): ReactNode {
  const [search, setSearch] = useParam('search');
  const paging = usePaging(search, 25);
  const query = useLiveQuery(DeliveriesDocument, { search, after: paging.variables.after });
  if (!search && query.data?.deliveries.totalCount === 0) return null;
  return (
    <Panel title="Delivered" actions={<Link to={adminPath('returns', { stage: 'READY_TO_FILE' })}>Ready to File</Link>}>
      <FieldRow>
        <SearchBox label="Search by client" value={search} onChange={setSearch} />
      </FieldRow>
      <Loaded query={query} what="deliveries">
        {({ deliveries }) => (
          <>
            {deliveries.nodes.length > 0 ? (
              <DataTable label="Delivered returns" columns={COLUMNS} rows={deliveries.nodes} />
            ) : (
              <EmptyState title="No such deliveries" />
            )}
            <Pager paging={paging} page={deliveries} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
