import { Button } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { MAX_PAGE_SIZE } from '#common/limits';
import { formatCount } from '#common/text';
import { InboxDocument, type InboxFileFragment } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { useInboxFilter } from '../inbox/inbox-filters';
import { Key, ReviewFile } from './review-file';

const MOST_COUNTED = 1000;

const NOTHING_NEW = (
  <EmptyState title="Nothing is left to review" action={<Link to={adminPath('inbox')}>Back to the inbox</Link>} />
);

/** A client's files together, in the order that they were sent. */
function inTurn(newestFirst: InboxFileFragment[]): InboxFileFragment[] {
  const clients = [...new Set(newestFirst.map(({ clientId }) => clientId))];
  return clients.flatMap((id) => newestFirst.filter(({ clientId }) => clientId === id).toReversed());
}

function Queue({ files, total }: { files: InboxFileFragment[]; total: number }): ReactNode {
  // A file that arrives meanwhile joins the end, so that the one on screen never changes under a key.
  const [order, setOrder] = useState<string[]>([]);
  const [place, setPlace] = useState(0);
  const unplaced = inTurn(files).filter(({ id }) => !order.includes(id));
  if (unplaced.length > 0) setOrder([...order, ...unplaced.map(({ id }) => id)]);
  const left = order.flatMap((id, at) => files.filter((file) => file.id === id).map((file) => ({ file, at })));
  const current = left.find(({ at }) => at >= place) ?? left[0];
  const index = current ? left.indexOf(current) : 0;
  const step = (by: number): void => setPlace(left.at((index + by) % left.length)?.at ?? 0);
  const key = (by: number) => (): void => void (document.querySelector('[role=dialog]') ?? step(by));
  useHotkeys([
    ['n', key(1)],
    ['p', key(-1)],
  ]);
  if (!current) return <Panel title="Review">{NOTHING_NEW}</Panel>;
  const actions = (
    <>
      <span role="status">
        {index + 1} of {total > MOST_COUNTED ? `over ${formatCount(MOST_COUNTED)}` : total} new
      </span>
      <Button variant="outline" size="sm" disabled={left.length < 2} aria-keyshortcuts="P" onClick={() => step(-1)}>
        Previous<Key>P</Key>
      </Button>
      <Button variant="outline" size="sm" disabled={left.length < 2} aria-keyshortcuts="N" onClick={() => step(1)}>
        Next<Key>N</Key>
      </Button>
    </>
  );
  return (
    <Panel title="Review" actions={actions}>
      <ReviewFile
        key={current.file.id}
        file={current.file}
        onDone={() => setPlace((now) => Math.max(now, current.at + 1))}
      />
    </Panel>
  );
}

/** The new files that the inbox's filter matches, one at a time. */
export function ReviewPanel(): ReactNode {
  const filter = { ...useInboxFilter(), reviewed: false };
  const query = useLiveQuery(InboxDocument, { filter, first: MAX_PAGE_SIZE, countTo: MOST_COUNTED + 1 });
  return (
    <Loaded query={query} what="new files">
      {({ files }) => <Queue files={files.nodes} total={files.totalCount} />}
    </Loaded>
  );
}
