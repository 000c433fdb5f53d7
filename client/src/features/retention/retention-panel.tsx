import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatCount, listed, plural } from '#common/text';
import { formatDate, formatDay, formatShortDay } from '#common/time';
import { type RetentionFragment, RetentionReviewDocument, type RetentionReviewQuery } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { Detail } from '../../ui/portal/detail';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Panel, Panels } from '../../ui/portal/panel';
import { Status } from '../../ui/portal/status';
import { useSelection } from '../../ui/portal/use-selection';
import { DestructionsPanel } from './destructions-panel';
import { PurgeDialog, type Purged } from './purge-dialog';

type Review = RetentionReviewQuery['retentionReview'];

const linkTo = ({ id, name }: { id: string; name: string }): ReactNode => (
  <Link to={adminPath('clients', { client: id, section: 'records' })}>{name}</Link>
);

const DUE: Column<RetentionFragment>[] = [
  { heading: 'Client', cell: linkTo },
  { heading: 'On file', cell: ({ contents }) => listed(contents) || 'Only their details' },
  { heading: 'Kept until', kind: 'date', cell: ({ keepUntil }) => keepUntil && formatShortDay(keepUntil) },
  {
    heading: 'Status',
    cell: ({ whyKept }) => (
      <>
        <Status tone={whyKept ? 'waiting' : 'active'}>{whyKept ? 'Not yet' : 'May be erased'}</Status>
        <Detail>{whyKept}</Detail>
      </>
    ),
  },
];

const HELD: Column<Review['held'][number]>[] = [
  { heading: 'Client', cell: linkTo },
  { heading: 'Reason', cell: ({ holdReason }) => holdReason },
  { heading: 'Since', kind: 'date', cell: ({ heldAt }) => heldAt && formatDate(heldAt) },
  { heading: 'Placed by', cell: ({ heldBy }) => heldBy },
];

function Report({ purged: { erased, skipped } }: { purged: Purged }): ReactNode {
  const title = erased > 0 ? `${plural(erased, 'client')} erased` : 'Nobody was erased';
  return (
    <Notice
      tone={skipped.length > 0 ? 'waiting' : 'success'}
      title={skipped.length > 0 ? `${title}, and ${skipped.length} left` : title}
    >
      {skipped.map((why) => (
        <p key={why}>{why}</p>
      ))}
    </Notice>
  );
}

const laterOn = ({ laterCount, nextDueOn }: Review): string =>
  nextDueOn
    ? `You are keeping ${plural(laterCount, 'former client')}, and the first falls due on ${formatDay(nextDueOn)}.`
    : 'A client is listed here six years after they are deactivated.';

export function RetentionPanel(): ReactNode {
  const query = useLiveQuery(RetentionReviewDocument, {});
  const { due = [], held = [] } = query.data?.retentionReview ?? {};
  const selection = useSelection(due);
  // As they were when the dialog opened, so that the list under the password cannot change unseen.
  const [chosen, setChosen] = useState<RetentionFragment[]>();
  const [purged, setPurged] = useState<Purged>();
  const erasable = due.filter(({ id, whyKept }) => selection.ids.includes(id) && !whyKept);

  function finish(outcome: Purged): void {
    setPurged(outcome);
    setChosen(undefined);
    selection.clear();
  }

  const erase = due.length > 0 && (
    <Button color="error" disabled={erasable.length === 0} onClick={() => setChosen(erasable)}>
      {erasable.length > 0 ? `Erase ${plural(erasable.length, 'client')}` : 'Erase'}
    </Button>
  );
  return (
    <Panels>
      <Panel
        title="Due for Review"
        description="Former clients whose keep-until date has come. Nothing is erased unless you choose it here."
        actions={erase}
      >
        {purged && <Report purged={purged} />}
        <Loaded query={query} what="former clients">
          {({ retentionReview: review }) =>
            due.length > 0 ? (
              <>
                <DataTable
                  label="Due for review"
                  columns={DUE}
                  rows={due}
                  selection={selection}
                  nameOf={({ name }) => name}
                />
                {review.dueCount > due.length && (
                  <p>
                    These are the first {due.length} of {formatCount(review.dueCount)}. The rest follow as you erase
                    these or change their dates.
                  </p>
                )}
              </>
            ) : (
              <EmptyState title="Nobody is due">{laterOn(review)}</EmptyState>
            )
          }
        </Loaded>
      </Panel>
      {held.length > 0 && (
        <Panel title="Legal Holds">
          <DataTable label="Legal holds" columns={HELD} rows={held} />
        </Panel>
      )}
      <DestructionsPanel />
      {chosen && <PurgeDialog clients={chosen} onDone={finish} onClose={() => setChosen(undefined)} />}
    </Panels>
  );
}
