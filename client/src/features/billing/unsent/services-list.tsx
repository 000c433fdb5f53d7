import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { taxesOn } from '#common/invoices/lines';
import { formatCents } from '#common/money';
import { SavedServiceDeleteDocument, SavedServicesDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { DataTable } from '../../../ui/portal/data-table';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';

export function ServicesList(): ReactNode {
  const query = useLiveQuery(SavedServicesDocument, {});
  const remove = useAction(SavedServiceDeleteDocument);
  async function deleteOne(id: string, description: string): Promise<void> {
    const outcome = await remove.run({ input: { id } });
    if (outcome.ok) toast.success(`"${description}" deleted`);
    else toast.error('Could not delete the service', outcome.message);
  }
  return (
    <Panel
      title="Saved Services"
      description="On any line of an invoice, Save as a service adds one, or changes the price of one with that description."
    >
      <Loaded query={query} what="services">
        {({ savedServices }) =>
          savedServices.length > 0 ? (
            <DataTable
              label="Saved services"
              rows={savedServices}
              columns={[
                { heading: 'Service', cell: ({ description }) => description },
                {
                  heading: 'Tax',
                  kind: 'date',
                  cell: ({ gst, pst }) => taxesOn({ gst: Boolean(gst), pst: Boolean(pst) }) || 'No tax',
                },
                { heading: 'Price', kind: 'figure', cell: ({ unitPrice }) => formatCents(unitPrice) },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: ({ id, description }) => (
                    <Button variant="subtle" size="sm" color="error" onClick={() => deleteOne(id, description)}>
                      Delete
                    </Button>
                  ),
                },
              ]}
            />
          ) : (
            <EmptyState title="No saved services" />
          )
        }
      </Loaded>
    </Panel>
  );
}
