import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount, plural } from '#common/text';
import { TodayDocument, type TodayQuery } from '../../gql/graphql';
import { type LiveQuery, useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Panel, Panels, Split } from '../../ui/portal/panel';
import { StageStrip } from '../../ui/portal/stage-strip';
import classes from './today.module.css';

interface Line {
  count: Exclude<keyof (TodayQuery['today'] & TodayQuery['returnCounts']), '__typename' | 'stages'>;
  label: string;
  to: string;
  urgent?: boolean;
}

/** Returns come first, and then those on which a client is waiting. */
const LINES: Line[] = [
  { count: 'overdue', label: 'Overdue returns', to: adminPath('returns', { view: 'OVERDUE' }), urgent: true },
  { count: 'dueSoon', label: 'Returns due within a week', to: adminPath('returns', { view: 'DUE_SOON' }) },
  { count: 'stuck', label: 'Stuck returns', to: adminPath('returns', { view: 'STUCK' }) },
  { count: 'mine', label: 'My open returns', to: adminPath('returns', { view: 'MINE' }) },
  {
    count: 'failedMail',
    label: 'Mail that could not be sent',
    to: adminPath('mail', { status: 'FAILED' }),
    urgent: true,
  },
  { count: 'heldMail', label: 'Mail held since the restore', to: adminPath('mail', { status: 'HELD' }), urgent: true },
  { count: 'waitingMail', label: 'Mail that has not gone yet', to: adminPath('mail', { status: 'WAITING' }) },
  { count: 'unreadMessages', label: 'Unread messages', to: adminPath('messages', { show: 'unread' }) },
  {
    count: 'threadsAwaitingReply',
    label: 'Clients waiting for a reply',
    to: adminPath('messages', { show: 'waiting' }),
  },
  { count: 'requestsToReview', label: 'Requests to review', to: adminPath('requests', { view: 'TO_REVIEW' }) },
  {
    count: 'signaturesStalled',
    label: 'Signatures declined or stuck',
    to: adminPath('signatures', { view: 'STALLED' }),
  },
  { count: 'newFiles', label: 'New files', to: adminPath('inbox', { status: 'new' }) },
  { count: 'newEnquiries', label: 'Enquiries to answer', to: adminPath('enquiries') },
  { count: 'calculatorRequests', label: 'Calculator codes to issue', to: adminPath('calculator') },
  { count: 'requestsOverdue', label: 'Overdue requests', to: adminPath('requests', { view: 'OVERDUE' }), urgent: true },
  { count: 'requestsDueSoon', label: 'Requests due within a week', to: adminPath('requests', { view: 'DUE_SOON' }) },
  { count: 'overdueInvoices', label: 'Overdue invoices', to: adminPath('invoices', { status: 'OVERDUE' }) },
  { count: 'draftInvoices', label: 'Draft invoices to send', to: adminPath('invoices', { list: 'drafts' }) },
  {
    count: 'expiredInvitations',
    label: 'Expired invitations',
    to: adminPath('clients', { status: 'INVITATION_EXPIRED' }),
  },
];

const ALL_CLEAR = (
  <EmptyState
    title="Nothing is waiting"
    action={<Link to={adminPath('requests', { request: 'new' })}>Request documents</Link>}
  >
    New files, messages and overdue requests appear here.
  </EmptyState>
);

/** A firm with no open return sees nothing of them. */
function ReturnsByStage({ data: { returnCounts, returnSettings } }: { data: TodayQuery }): ReactNode {
  const steps = returnCounts.stages.map(({ stage, count }) => ({
    name: returnSettings.stageNames.find((each) => each.stage === stage)?.name ?? stage,
    count,
    to: adminPath('returns', { stage }),
  }));
  return (
    returnCounts.open > 0 && (
      <Panel title="Open Returns" actions={<Link to={adminPath('returns')}>View All</Link>}>
        <StageStrip label="Returns by stage" steps={steps} />
      </Panel>
    )
  );
}

function Waiting({ query }: { query: LiveQuery<TodayQuery> }): ReactNode {
  const pausedBecause = query.data?.mailQueue.pausedBecause;
  return (
    <Panel title="Needs Attention Today">
      {pausedBecause && (
        <Notice tone="error" title="Mail is paused" action={<Link to={adminPath('mail')}>Open Mail</Link>}>
          {pausedBecause}
        </Notice>
      )}
      <Loaded query={query} what="today's work">
        {(data) => {
          const today = { ...data.today, ...data.returnCounts };
          const lines = LINES.filter(({ count }) => today[count] > 0);
          if (lines.length === 0) return ALL_CLEAR;
          return (
            <ul className={classes.lines} aria-label={`${plural(lines.length, 'kind')} of work waiting`}>
              {lines.map(({ count, label, to, urgent }) => (
                <li key={count}>
                  <Link to={to} data-urgent={urgent}>
                    <span>{label}</span> <strong>{formatCount(today[count])}</strong>
                  </Link>
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Panel>
  );
}

/** `children` go beside the list of what is waiting. */
export function TodayPanel({ children }: { children: ReactNode }): ReactNode {
  const query = useLiveQuery(TodayDocument, {});
  return (
    <Panels>
      {query.data && <ReturnsByStage data={query.data} />}
      <Split>
        <Waiting query={query} />
        {children}
      </Split>
    </Panels>
  );
}
