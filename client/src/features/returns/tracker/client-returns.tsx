import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type PersonFragment, ReturnsTableDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { EmptyState } from '../../../ui/portal/empty-state';
import { ExportButton } from '../../../ui/portal/export-button';
import { Loaded } from '../../../ui/portal/loaded';
import { usePaging } from '../../../ui/portal/pager';
import { Panel, Panels } from '../../../ui/portal/panel';
import { FilingDetails } from './filing-details';
import { NewReturnDialog } from './new-return-dialog';
import { ReturnsList } from './returns-list';
import { useTracker } from './use-choices';

export function ClientReturns({ client }: { client: PersonFragment }): ReactNode {
  const filter = { clientId: client.id, descending: true };
  const [paging, { nameOf }] = [usePaging(filter), useTracker()];
  const query = useLiveQuery(ReturnsTableDocument, { filter, ...paging.variables });
  const [adding, setAdding] = useState(false);
  const add = (
    <Button size="sm" onClick={() => setAdding(true)}>
      Add a Return
    </Button>
  );
  return (
    <Panels>
      <FilingDetails client={client} />
      <Panel title="Returns" actions={add}>
        <Loaded query={query} what="returns">
          {({ taxReturns }) => (
            <ReturnsList
              page={taxReturns}
              paging={paging}
              filter={filter}
              nameOf={nameOf}
              empty={<EmptyState title="No returns yet" />}
              tools={<ExportButton ofOneClient file={`returns.csv?client=${client.id}`} />}
            />
          )}
        </Loaded>
        {adding && <NewReturnDialog client={client} onClose={() => setAdding(false)} />}
      </Panel>
    </Panels>
  );
}
