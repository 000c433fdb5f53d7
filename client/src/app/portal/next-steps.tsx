import { Button } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { formatCents } from '#common/money';
import { plainTitle } from '#common/returns/kinds';
import { deliveredStages } from '#common/returns/stages';
import { plural } from '#common/text';
import { FileRows } from '../../features/documents/file-rows';
import { countUnread } from '../../features/messages/reminders/reminder-read-kind';
import { REMINDERS_ID } from '../../features/messages/reminders/unread-reminders';
import { unreadAfter } from '../../features/messages/threads/kinds';
import { RequestRow } from '../../features/returns/request-rows';
import { withOutbox } from '../../features/returns/with-outbox';
import type { DashboardQuery } from '../../gql/graphql';
import type { LiveQuery } from '../../lib/apollo/use-live-query';
import type { Action } from '../../lib/outbox/action';
import { usePending } from '../../lib/outbox/use-outbox';
import { tabPath } from '../../lib/portal-paths';
import { useSettings } from '../../lib/settings';
import { Detail } from '../../ui/portal/detail';
import { Loaded } from '../../ui/portal/loaded';
import { Panel } from '../../ui/portal/panel';
import { Row, Rows } from '../../ui/portal/rows';
import { Status } from '../../ui/portal/status';
import { StepRow } from '../../ui/portal/step-row';
import { Whose } from '../../ui/portal/whose';

interface Step {
  key: string;
  row: (leads: boolean) => ReactNode;
}

const step = (key: string, to: string, verb: string, words: ReactNode, label?: string): Step => ({
  key,
  row: (leads) => <StepRow {...{ to, verb, label, leads }}>{words}</StepRow>,
});

function signing({ toSignCount: count }: DashboardQuery): Step[] {
  const words = <strong>{plural(count, 'document')} to review and sign</strong>;
  return count > 0 ? [step('sign', tabPath('sign'), 'Review', words, 'Review and sign')] : [];
}

function checklists({ myRequests, myReturns }: DashboardQuery, pending: Action[], areDelivered: boolean): Step[] {
  const delivered = myReturns.returns.filter(({ stage }) => deliveredStages.includes(stage));
  return myRequests
    .filter(({ returnId }) => delivered.some(({ id }) => id === returnId) === areDelivered)
    .map((request) => withOutbox(request, pending))
    .filter(({ state, waiting }) => state === 'OPEN' || waiting.length > 0)
    .map((request) => ({ key: request.id, row: (leads) => <RequestRow request={request} leads={leads} /> }));
}

const requests = (data: DashboardQuery, pending: Action[]): Step[] => checklists(data, pending, false);

/** A checklist that was left open when its return was delivered holds nothing up, so it comes last. */
const leftOpen = (data: DashboardQuery, pending: Action[]): Step[] => checklists(data, pending, true);

/** A return may wait for documents that no checklist asks for. */
function documents({ myReturns, myRequests }: DashboardQuery): Step[] {
  const unasked = myReturns.returns.filter(
    ({ stage, clientId }) => stage === 'WAITING' && !myRequests.some((request) => request.clientId === clientId),
  );
  return [...new Set(unasked.map(({ clientId }) => clientId))].map((clientId) => {
    const words = (
      <>
        <Whose clientId={clientId} />
        <strong>Any documents that you have not sent yet</strong>
        <Detail>
          {unasked
            .filter((each) => each.clientId === clientId)
            .map(plainTitle)
            .join('; ')}
        </Detail>
      </>
    );
    return step(clientId, tabPath('files'), 'Upload', words);
  });
}

function messages({ unreadMessageCount }: DashboardQuery, pending: Action[]): Step[] {
  const count = unreadAfter(unreadMessageCount, pending);
  const words = <strong>{plural(count, 'unread message')}</strong>;
  return count > 0 ? [step('messages', tabPath('messages'), 'Read', words, 'Read your messages')] : [];
}

function reminders(data: DashboardQuery, pending: Action[]): Step[] {
  const count = countUnread(data.reminders, pending);
  const row = (leads: boolean): ReactNode => {
    const show = (
      <Button
        variant={leads ? 'filled' : 'outline'}
        aria-label="Read your reminders"
        onClick={() => document.getElementById(REMINDERS_ID)?.focus()}
      >
        Read
      </Button>
    );
    return (
      <Row actions={show}>
        <strong>{plural(count, 'unread reminder')}</strong>
      </Row>
    );
  };
  return count > 0 ? [{ key: 'reminders', row }] : [];
}

function invoices({ invoiceTotals: { open, overdue } }: DashboardQuery): Step[] {
  const words = (
    <>
      <strong>
        {formatCents(open.amount)} is owing on {plural(open.count, 'invoice')}.
      </strong>
      {overdue.amount > 0 && <Status tone="error">{formatCents(overdue.amount)} is overdue</Status>}
    </>
  );
  return open.amount > 0 ? [step('invoices', tabPath('invoices'), 'View', words, 'View invoices')] : [];
}

/** Leads the dashboard with all that waits for the client, whichever feature asks. Only the first stands out. */
export function NextSteps({ query }: { query: LiveQuery<DashboardQuery> }): ReactNode {
  const pending = usePending();
  const { fileUpload } = useSettings().features;
  const { data } = query;
  const awaitsPayment = data?.myReturns.returns.some(({ stage }) => stage === 'PAYMENT');
  const usual = [requests, ...(fileUpload ? [documents] : []), messages, reminders];
  const sources = [signing, ...(awaitsPayment ? [invoices, ...usual] : [...usual, invoices]), leftOpen];
  const steps = data ? sources.flatMap((source) => source(data, pending)) : [];
  const troubled = data?.troubled.nodes ?? [];
  const isClear = data && steps.length + troubled.length === 0;
  return (
    <Panel
      title="What We Need From You"
      description={isClear && 'Nothing right now. We will tell you when that changes.'}
    >
      <Loaded query={query} what="your next steps">
        {() => (
          <div>
            {steps.length > 0 && (
              <Rows label="Next steps">
                {steps.map(({ key, row }, at) => (
                  <Fragment key={key}>{row(at === 0)}</Fragment>
                ))}
              </Rows>
            )}
            {troubled.length > 0 && <FileRows label="Files to check" sayWhose files={troubled} />}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
