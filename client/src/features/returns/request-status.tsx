import type { ReactNode } from 'react';
import { daysUntil, describeDue } from '#common/due-dates';
import { dayOf } from '#common/time';
import type { AcceptedAs, RequestItemState, RequestState } from '../../gql/graphql';
import { Status } from '../../ui/portal/status';
import classes from './requests.module.css';

interface Item {
  id: string;
  state: RequestItemState;
}

export const today = (): string => dayOf(new Date());

export const isOwed = ({ state }: Item): boolean => state === 'NEEDED' || state === 'SENT_BACK';

interface RequestStatusProps {
  request: { state: RequestState; dueOn: string };
  forStaff?: boolean;
  /** Some of the client's answers are still on their device. */
  unsent?: boolean;
}

export function RequestStatus({ request: { state, dueOn }, forStaff, unsent }: RequestStatusProps): ReactNode {
  if (state === 'COMPLETE') return <Status tone="success">Complete</Status>;
  if (state === 'CLOSED') return <Status tone="neutral">Closed</Status>;
  if (state === 'TO_REVIEW' && unsent) return <Status tone="waiting">Answered, not sent yet</Status>;
  if (state === 'TO_REVIEW') return <Status tone="active">{forStaff ? 'To review' : 'With your accountant'}</Status>;
  return <DueStatus dueOn={dueOn} />;
}

const SOON_DAYS = 14;

/** Amber only once it is near, so that amber still means something. */
function DueStatus({ dueOn }: { dueOn: string }): ReactNode {
  const days = daysUntil(dueOn, today());
  return (
    <Status tone={days < 0 ? 'error' : days <= SOON_DAYS ? 'waiting' : 'neutral'}>{describeDue(dueOn, today())}</Status>
  );
}

const ITEM_STATUSES: Record<RequestItemState, ReactNode> = {
  NEEDED: <Status tone="waiting">Needed</Status>,
  PROVIDED: <Status tone="active">Received</Status>,
  NOT_APPLICABLE: <Status tone="neutral">Does not apply</Status>,
  SENT_BACK: <Status tone="error">Sent back</Status>,
  ACCEPTED: <Status tone="success">Accepted</Status>,
};

const WITHOUT_FILES: Record<AcceptedAs, ReactNode> = {
  ON_PAPER: <Status tone="success">Received on paper</Status>,
  NOT_NEEDED: <Status tone="neutral">No longer needed</Status>,
  NOT_APPLICABLE: <Status tone="success">Does not apply, agreed</Status>,
};

export const ItemStatus = ({
  item: { state, acceptedAs },
}: {
  item: Item & { acceptedAs?: AcceptedAs | null };
}): ReactNode => (state === 'ACCEPTED' && acceptedAs ? WITHOUT_FILES[acceptedAs] : ITEM_STATUSES[state]);

/** A plot for each item, filled as it is answered, with the count in words. */
export function Tally({ items }: { items: Item[] }): ReactNode {
  return (
    <span className={classes.tally}>
      <span aria-hidden="true">
        {items.map(({ id, state }) => (
          <i key={id} data-state={state} />
        ))}
      </span>
      {items.filter((item) => !isOwed(item)).length} of {items.length} answered
    </span>
  );
}
