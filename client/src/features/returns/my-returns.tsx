import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { incomeKinds, plainTitle } from '#common/returns/kinds';
import { isFiled, type Stage, stages } from '#common/returns/stages';
import { formatDay, formatShortDay } from '#common/time';
import type { DashboardQuery, OwnWorkFragment } from '../../gql/graphql';
import type { LiveQuery } from '../../lib/apollo/use-live-query';
import { usePending } from '../../lib/outbox/use-outbox';
import { tabPath } from '../../lib/portal-paths';
import { Detail } from '../../ui/portal/detail';
import { Panel, Split } from '../../ui/portal/panel';
import { Row, Rows } from '../../ui/portal/rows';
import { Whose } from '../../ui/portal/whose';
import { today } from './request-status';
import classes from './requests.module.css';
import { type ShownRequest, withOutbox } from './with-outbox';

type OwnReturn = OwnWorkFragment['returns'][number];

const STEPS: [label: string, stages: Stage[]][] = [
  ['Documents', ['WAITING']],
  ['Preparing', ['READY', 'PREPARING', 'REVIEW']],
  ['Signing', ['SIGNATURE', 'PAYMENT']],
  ['Filed', ['READY_TO_FILE']],
];

/** Where a step's usual name would be untrue while the return stands at it. */
const CURRENT_STEP: Partial<Record<Stage, string>> = { PAYMENT: 'Payment', READY_TO_FILE: 'Filing' };

const NEXT_PAYMENTS = 6;

/** Where it stands. What the client is to do about it leads the dashboard. */
function inWords({ kind, stage, filedOn, confirmation }: OwnReturn, checklists: ShownRequest[]): string {
  if (isFiled(stage)) {
    const done = kind === 'BOOKKEEPING' ? 'Finished' : 'Filed';
    const facts = [
      filedOn ? `${done} on ${formatDay(filedOn)}.` : `${done}.`,
      confirmation && `Confirmation number ${confirmation}.`,
    ];
    return [...facts, stage === 'ASSESSED' && 'It has been assessed.'].filter(Boolean).join(' ');
  }
  const isAsked = checklists.some(({ state }) => state === 'OPEN');
  const { plain } = stages[stage];
  if (stage === 'SIGNATURE' || stage === 'PAYMENT' || (stage === 'READY_TO_FILE' && isAsked)) return plain;
  if (isAsked) return 'We are waiting for your answers.';
  if (checklists.some(({ waiting }) => waiting.length > 0))
    return 'Your answers are on this device, and will reach us when it has a connection.';
  if (stage !== 'WAITING') return `${plain} Nothing is needed from you.`;
  return checklists.length > 0 ? 'We are looking over what you sent.' : plain;
}

function Progress({ stage }: { stage: Stage }): ReactNode {
  const at = STEPS.findIndex(([, within]) => within.includes(stage));
  return (
    <ol className={classes.progress} aria-label="Progress">
      {STEPS.map(([label], index) => (
        <li key={label} aria-current={index === at ? 'step' : undefined} data-done={at < 0 || index < at || undefined}>
          {(index === at && CURRENT_STEP[stage]) || label}
        </li>
      ))}
    </ol>
  );
}

/** A client's returns and payment dates. With neither, it takes no room. */
export function MyReturns({ query: { data } }: { query: LiveQuery<DashboardQuery> }): ReactNode {
  const pending = usePending();
  const { returns = [], payments = [] } = data?.myReturns ?? {};
  const checklistsOf = ({ id }: OwnReturn): ShownRequest[] =>
    (data?.myRequests ?? []).filter(({ returnId }) => returnId === id).map((request) => withOutbox(request, pending));
  // Of repeating work that is done, only the latest is news.
  const isSuperseded = (one: OwnReturn): boolean =>
    isFiled(one.stage) &&
    returns.some(
      (other) =>
        isFiled(other.stage) &&
        other.clientId === one.clientId &&
        other.kind === one.kind &&
        other.periodEnd > one.periodEnd,
    );
  const shown = returns.filter((each) => !isSuperseded(each));
  // What the device last heard may be weeks old.
  const coming = payments.filter(({ dueOn }) => dueOn >= today());
  const next = coming.filter(({ dueOn }) => dueOn <= (coming[NEXT_PAYMENTS - 1]?.dueOn ?? dueOn));
  if (shown.length + next.length === 0) return null;
  return (
    <Split wide="first">
      {shown.length > 0 && (
        <Panel title={shown.length === 1 ? 'Your Return' : 'Your Returns'}>
          <Rows label="Your returns">
            {shown.map((each) => (
              <Row key={each.id}>
                <Whose clientId={each.clientId} />
                <strong>{plainTitle(each)}</strong>
                {incomeKinds.includes(each.kind) && <Progress stage={each.stage} />}
                <span>{inWords(each, checklistsOf(each))}</span>
                {each.stage === 'SIGNATURE' && data?.toSignCount === 0 && (
                  <Link to={tabPath('sign')} style={{ paddingBlock: 10 }}>
                    See what is left to sign
                  </Link>
                )}
                <Detail>
                  {!isFiled(each.stage) && each.kind !== 'BOOKKEEPING' && `To be filed by ${formatDay(each.fileBy)}`}
                </Detail>
              </Row>
            ))}
          </Rows>
        </Panel>
      )}
      {next.length > 0 && (
        <Panel title="Payment Dates" description="These are paid to the government, and not to us.">
          <Rows label="Payment dates">
            {next.map(({ clientId, dueOn, title }) => (
              <Row
                key={`${clientId} ${dueOn} ${title}`}
                actions={<span className={classes.day}>{formatShortDay(dueOn)}</span>}
              >
                <Whose clientId={clientId} />
                {title}
              </Row>
            ))}
          </Rows>
        </Panel>
      )}
    </Split>
  );
}
