import { Button, Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { displayName, plural } from '#common/text';
import { BoardDocument, type RequestView } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useRememberList } from '../../../lib/last-list';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { useSelection } from '../../../ui/portal/use-selection';
import { BoardTable } from './board-table';
import { FollowUpButton } from './follow-up-button';

const VIEWS: { value: RequestView; label: string }[] = [
  { value: 'ACTIVE', label: 'All open requests' },
  { value: 'OWED', label: 'Waiting on the client' },
  { value: 'OVERDUE', label: 'Overdue' },
  { value: 'DUE_SOON', label: 'Due within a week' },
  { value: 'TO_REVIEW', label: 'To review' },
  { value: 'DONE', label: 'Complete or closed' },
];

/** Who owes what. */
export function BoardPanel(): ReactNode {
  useRememberList('requests');
  const [search, setSearch] = useParam('search');
  const [asked, setView] = useParam('view');
  const view = VIEWS.find(({ value }) => value === asked)?.value ?? 'ACTIVE';
  const filter = { search, view };
  const paging = usePaging(filter);
  const query = useLiveQuery(BoardDocument, { filter, ...paging.variables });
  const selection = useSelection(query.data?.requests.nodes ?? []);
  const { ids } = selection;
  const owing = query.data?.requests.nodes.filter(
    ({ id, state }) => state === 'OPEN' && (ids.length === 0 || ids.includes(id)),
  );
  const names = [...new Set(owing?.map(({ client }) => displayName(client)))];
  const canChase = view !== 'DONE' && view !== 'TO_REVIEW';
  const actions = (
    <Button size="sm" component={Link} to={adminPath('requests', { request: 'new' })}>
      New Request
    </Button>
  );

  return (
    <Panel title="Document Requests" actions={actions}>
      <FieldRow>
        <SearchBox
          label="Search requests"
          placeholder="Search by client or title"
          value={search}
          onChange={setSearch}
        />
        <NativeSelect
          aria-label="Show"
          data={VIEWS}
          value={view}
          onChange={(event) => setView(event.currentTarget.value)}
        />
      </FieldRow>
      <Loaded query={query} what="requests">
        {({ requests }) => (
          <>
            {requests.nodes.length > 0 ? (
              <>
                <Group gap={8} mih={36}>
                  <Text size="sm" c="dimmed" mr="auto" role="status">
                    {ids.length > 0 ? `${ids.length} selected` : plural(requests.totalCount, 'request')}
                  </Text>
                  {canChase && (
                    <FollowUpButton
                      input={ids.length > 0 ? { ids } : filter}
                      count={ids.length || requests.totalCount}
                      names={names}
                    >
                      {ids.length > 0 ? 'Follow up on selected' : 'Follow up on all'}
                    </FollowUpButton>
                  )}
                </Group>
                <BoardTable requests={requests.nodes} selection={canChase ? selection : undefined} />
              </>
            ) : search || view !== 'ACTIVE' ? (
              <EmptyState
                title="No request matches"
                action={<Link to={adminPath('requests')}>Clear the filters</Link>}
              />
            ) : (
              <EmptyState title="No open requests">
                Send a checklist to one client, or to all of them at once.
              </EmptyState>
            )}
            <Pager paging={paging} page={requests} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
