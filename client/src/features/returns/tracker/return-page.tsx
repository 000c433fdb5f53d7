import { Button, Group } from '@mantine/core';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { dueDate } from '#common/deadlines';
import { incomeKinds, returnTitle } from '#common/returns/kinds';
import { allStages, isOpen, type Stage } from '#common/returns/stages';
import { displayName } from '#common/text';
import { formatDateTime, formatShortDay } from '#common/time';
import {
  OneReturnDocument,
  ReturnMoveDocument,
  ReturnUpdateDocument,
  type WholeReturnFragment,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useListPath } from '../../../lib/last-list';
import { adminPath } from '../../../lib/portal-paths';
import { dropSecondClick } from '../../../lib/single-click';
import { Detail } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Facts } from '../../../ui/portal/facts';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { Panel, Panels, Split } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { toast } from '../../../ui/portal/toast';
import classes from '../requests.module.css';
import { selectionOf } from './change-dialogs';
import { EditReturnDialog } from './edit-return-dialog';
import { ReturnChecklists } from './return-checklists';
import { Deadline, StageStatus } from './returns-table';
import { useChanges } from './use-changes';
import { type StageName, useTracker } from './use-choices';

interface Props {
  taxReturn: WholeReturnFragment;
}

/** Only an income return is usually signed, paid for and assessed. */
function nextStageOf({ kind, stage }: WholeReturnFragment): Stage | undefined {
  const skipped: Stage[] = incomeKinds.includes(kind)
    ? ['READY_TO_FILE', 'NOT_FILING']
    : ['SIGNATURE', 'PAYMENT', 'READY_TO_FILE', 'ASSESSED', 'NOT_FILING'];
  return allStages.slice(allStages.indexOf(stage) + 1).find((each) => !skipped.includes(each));
}

function YearEndDoubt({ taxReturn: { id, periodEnd, otherPeriodEnd } }: Props): ReactNode {
  const update = useAction(ReturnUpdateDocument);
  if (!otherPeriodEnd) return null;

  async function choose(day: string): Promise<void> {
    const outcome = await update.run({ input: { id, periodEnd: day, was: { periodEnd } } });
    if (!outcome.ok) toast.error('Could not change the period', outcome.message);
  }

  return (
    <Notice tone="waiting" title="The client’s year end has changed">
      <p>When did this return’s year end? Its deadlines follow from that.</p>
      <Group gap={8} mt={8}>
        {[periodEnd, otherPeriodEnd].map((day) => (
          <Button key={day} size="sm" variant="outline" disabled={update.busy} onClick={() => choose(day)}>
            {formatShortDay(day)}
          </Button>
        ))}
      </Group>
    </Notice>
  );
}

function History({ taxReturn: { history }, nameOf }: Props & { nameOf: StageName }): ReactNode {
  return (
    <Panel title="History">
      <Rows label="History">
        {history.map(({ id, at, actorName, stage, detail }) => (
          <Row key={id}>
            <span>
              {stage && <strong>{nameOf(stage)}</strong>}
              {stage && detail && '. '}
              {detail}
            </span>
            <Detail>
              {formatDateTime(at)} · {actorName ?? 'By itself'}
            </Detail>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

/** Shows what has been delivered and billed for a return. Signing supplies it. */
export type Papers = ComponentType<{ returnId: string }>;

function WholeReturn({ taxReturn, Papers }: Props & { Papers: Papers }): ReactNode {
  const { client, kind, stage, taxYear, periodStart, periodEnd, payBy, filedOn, confirmation, assignee, note } =
    taxReturn;
  const [{ nameOf }, changes, move] = [useTracker(), useChanges(), useAction(ReturnMoveDocument)];
  const [editing, setEditing] = useState(false);
  const [target, next] = [{ rows: [taxReturn], words: returnTitle(taxReturn) }, nextStageOf(taxReturn)];

  async function moveTo(wanted: Stage): Promise<void> {
    if (wanted === 'FILED') return changes.open('Move', target, wanted);
    const failure = changes.done(await move.run({ input: { ...selectionOf(target), stage: wanted } }));
    if (failure) toast.error('Could not move the return', failure.message);
  }

  const actions = (
    <>
      {next && (
        <Button size="sm" loading={move.busy} onClickCapture={dropSecondClick} onClick={() => moveTo(next)}>
          Move to {nameOf(next)}
        </Button>
      )}
      {changes.buttons(target)}
      <Button size="sm" variant="outline" onClick={() => setEditing(true)}>
        Edit
      </Button>
    </>
  );
  const facts = {
    Stage: <StageStatus stage={stage} nameOf={nameOf} />,
    Assignee: assignee ? displayName(assignee) : 'Nobody',
    Period: `${formatShortDay(periodStart)} to ${formatShortDay(periodEnd)}`,
    'File by': <Deadline row={taxReturn} name="fileBy" />,
    'Pay by': payBy && <Deadline row={taxReturn} name="payBy" />,
    'RRSP deadline': kind === 'T1' && isOpen(stage) ? formatShortDay(dueDate('rrsp', { taxYear })) : null,
    'Filed on': filedOn && formatShortDay(filedOn),
    'Confirmation number': confirmation,
  };
  return (
    <Panel title={`${displayName(client)}: ${target.words}`} actions={actions}>
      {changes.shown}
      <YearEndDoubt taxReturn={taxReturn} />
      <Group gap="4px 20px">
        <Link to={adminPath('clients', { client: client.id, section: 'returns' })}>
          Their returns and filing details
        </Link>
        <Link to={adminPath('clients', { client: client.id, section: 'files' })}>Their files</Link>
        <Link to={adminPath('invoices', { client: client.id, return: taxReturn.id })}>Invoice</Link>
        {isOpen(stage) && incomeKinds.includes(kind) && <Link to={adminPath('delivery')}>Deliver it</Link>}
      </Group>
      {note && <p className={classes.note}>{note}</p>}
      <Split>
        <Facts facts={facts} />
        <Panels>
          <Papers returnId={taxReturn.id} />
          <ReturnChecklists taxReturn={taxReturn} />
          <History taxReturn={taxReturn} nameOf={nameOf} />
        </Panels>
      </Split>
      {editing && <EditReturnDialog taxReturn={taxReturn} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

export function ReturnPage({ id, Papers }: { id: string; Papers: Papers }): ReactNode {
  const list = useListPath('returns');
  const query = useLiveQuery(OneReturnDocument, { id });
  // Its link may have been far down the table.
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <div className={classes.page} style={{ maxWidth: 'none' }}>
      <Link className={classes.back} to={list}>
        All returns
      </Link>
      <Loaded query={query} what="the return">
        {({ taxReturn }) =>
          taxReturn ? <WholeReturn Papers={Papers} taxReturn={taxReturn} /> : <EmptyState title="Return not found" />
        }
      </Loaded>
    </div>
  );
}
