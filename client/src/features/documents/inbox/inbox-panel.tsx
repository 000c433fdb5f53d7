import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plural } from '#common/text';
import { InboxDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { Panel } from '../../../ui/portal/panel';
import { InboxActions } from './inbox-actions';
import { InboxFilters, useInboxFilter } from './inbox-filters';
import { InboxTable } from './inbox-table';
import { ScanNotice } from './scan-notice';

// Counting every file would be the one part of this screen that slows as the firm grows.
const MOST_COUNTED = 1000;

const countOf = ({ totalCount }: { totalCount: number }): string =>
  totalCount > MOST_COUNTED ? `over ${plural(MOST_COUNTED, 'file')}` : plural(totalCount, 'file');

const NO_MATCH = <EmptyState title="No file matches" action={<Link to={adminPath('inbox')}>Clear the filters</Link>} />;

const NO_FILES = (
  <EmptyState title="No files yet" action={<Link to={adminPath('clients')}>Invite a client</Link>}>
    What clients upload appears here.
  </EmptyState>
);

export function InboxPanel(): ReactNode {
  const filter = useInboxFilter();
  const paging = usePaging(filter);
  const query = useLiveQuery(InboxDocument, { filter, countTo: MOST_COUNTED + 1, ...paging.variables });
  const filtered = Object.values(filter).some((value) => value !== undefined);
  return (
    <Panel title="Inbox" actions={<InboxActions filter={filter} />}>
      <ScanNotice />
      <InboxFilters />
      <Loaded query={query} what="files">
        {({ files }) => (
          <>
            {files.nodes.length > 0 ? (
              <InboxTable files={files.nodes} count={countOf(files)} />
            ) : filtered ? (
              NO_MATCH
            ) : (
              NO_FILES
            )}
            <Pager paging={paging} page={files} total={countOf(files)} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
