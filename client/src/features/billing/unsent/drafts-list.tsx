import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { sum } from '#common/invoices/lines';
import { formatCents } from '#common/money';
import { plural } from '#common/text';
import { formatDate } from '#common/time';
import {
  type DraftFragment,
  InvoiceDraftDeleteDocument,
  InvoiceDraftsDocument,
  InvoiceSendDocument,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { useSelection } from '../../../ui/portal/use-selection';
import { asInput, whatFor } from './content';

export function DraftsList({ clientId }: { clientId?: string }): ReactNode {
  const paging = usePaging(clientId, 50);
  const query = useLiveQuery(InvoiceDraftsDocument, { filter: { clientId }, ...paging.variables });
  const drafts = query.data?.invoiceDrafts.nodes ?? [];
  const selection = useSelection(drafts);
  const [send, remove] = [useAction(InvoiceSendDocument), useAction(InvoiceDraftDeleteDocument)];
  const [sending, setSending] = useState<DraftFragment[]>();
  const [deleting, setDeleting] = useState<DraftFragment>();
  const [refused, setRefused] = useState<string[]>([]);

  async function sendAll(chosen: DraftFragment[]): Promise<void> {
    const problems: string[] = [];
    let issued = 0;
    for (const { id, revision, content } of chosen.toReversed()) {
      const outcome = await send.run({
        input: { ...asInput(content), requestId: `draft:${id}`, draftId: id, draftRevision: revision },
      });
      if (outcome.ok && outcome.payload.changed) issued++;
      else problems.push(`${content.clientName}: ${outcome.ok ? 'It had already been sent.' : outcome.message}`);
    }
    if (issued > 0)
      toast.success(`${plural(issued, 'invoice')} issued`, 'Sent Invoices shows when each email has gone.');
    setRefused(problems);
    setSending(undefined);
  }

  async function deleteOne({ id }: DraftFragment): Promise<void> {
    const outcome = await remove.run({ input: { id } });
    if (outcome.ok) toast.success('Draft deleted');
    else toast.error('Could not delete the draft', outcome.message);
    setDeleting(undefined);
  }

  const columns: Column<DraftFragment>[] = [
    {
      heading: 'Client',
      cell: ({ id, content }) => (
        <>
          <Link to={adminPath('invoices', { draft: id })}>{content.clientName}</Link>
          <Detail>{content.clientEmail}</Detail>
        </>
      ),
    },
    {
      heading: 'For',
      cell: ({ content, origin }) => (
        <>
          {whatFor(content)}
          <Detail>{origin}</Detail>
        </>
      ),
    },
    { heading: 'Saved', kind: 'date', cell: ({ updatedAt }) => formatDate(updatedAt) },
    { heading: 'Total', kind: 'figure', cell: ({ total }) => formatCents(total) },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (draft) => (
        <>
          <Button variant="subtle" size="sm" onClick={() => setSending([draft])}>
            Send
          </Button>
          <Button variant="subtle" size="sm" color="error" onClick={() => setDeleting(draft)}>
            Delete
          </Button>
        </>
      ),
    },
  ];
  const chosen = drafts.filter(({ id }) => selection.ids.includes(id));
  return (
    <Panel
      title="Drafts"
      description="A draft has no number, and its client cannot see it."
      actions={
        chosen.length > 0 && (
          <Button size="sm" onClick={() => setSending(chosen)}>
            Send {plural(chosen.length, 'draft')}
          </Button>
        )
      }
    >
      {refused.length > 0 && (
        <Notice tone="error" title={`${plural(refused.length, 'draft')} not sent`}>
          {refused.map((line, at) => (
            <div key={at}>{line}</div>
          ))}
        </Notice>
      )}
      <Loaded query={query} what="drafts">
        {({ invoiceDrafts: page }) => (
          <>
            {drafts.length > 0 ? (
              <DataTable
                label="Drafts"
                columns={columns}
                rows={drafts}
                selection={selection}
                nameOf={({ content }) => String(content.clientName)}
              />
            ) : (
              <EmptyState title="No drafts">Save an invoice as a draft to finish it later.</EmptyState>
            )}
            <Pager paging={paging} page={page} />
          </>
        )}
      </Loaded>
      {sending && (
        <ConfirmDialog
          title={`Send ${plural(sending.length, 'invoice')}?`}
          confirm="Send"
          destructive={false}
          busy={send.busy}
          onConfirm={() => sendAll(sending)}
          onClose={() => setSending(undefined)}
        >
          {formatCents(sum(sending.map(({ total }) => total)))} in all. Each takes the next number and is emailed to its
          client, and cannot then be changed.
        </ConfirmDialog>
      )}
      {deleting && (
        <ConfirmDialog
          title="Delete this draft?"
          confirm="Delete"
          busy={remove.busy}
          onConfirm={() => deleteOne(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          {deleting.content.clientName} will not be billed this {formatCents(deleting.total)}.
        </ConfirmDialog>
      )}
    </Panel>
  );
}
