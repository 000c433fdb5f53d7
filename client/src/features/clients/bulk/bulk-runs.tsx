import { useApolloClient } from '@apollo/client/react';
import { Button, Progress } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { SECOND_MS } from '#common/limits';
import { formatCount } from '#common/text';
import {
  BulkRunDismissDocument,
  BulkRunsDocument,
  type BulkRunsQuery,
  BulkRunStopDocument,
} from '../../../gql/graphql';
import { refreshQueries } from '../../../lib/apollo/refresh';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';
import classes from '../client-record.module.css';

const NAMES: Record<string, string> = {
  IMPORT: 'Import',
  INVITE: 'Inviting',
  RESEND: 'Resending',
  TAG: 'Tagging',
  UNTAG: 'Removing a tag',
  ASSIGN: 'Assigning',
};

function Run({ run }: { run: BulkRunsQuery['bulkRuns'][number] }): ReactNode {
  const { id, action, total, done, running, summary, failedCount, failures } = run;
  const [stop, dismiss] = [useAction(BulkRunStopDocument), useAction(BulkRunDismissDocument)];
  const percent = Math.floor((100 * done) / total);
  const state = running ? `${percent}% done` : done < total ? `stopped at ${percent}%` : 'finished';

  async function end(): Promise<void> {
    const outcome = await (running ? stop : dismiss).run({ input: { id } });
    if (!outcome.ok) toast.error('Error', outcome.message);
  }
  const button = (
    // A press meant for one must not land on the other, as the run ends.
    <Button key={String(running)} variant="outline" size="sm" loading={stop.busy || dismiss.busy} onClick={end}>
      {running ? 'Stop' : 'Dismiss'}
    </Button>
  );
  return (
    <Notice
      tone={running ? 'neutral' : failedCount > 0 || done < total ? 'waiting' : 'success'}
      title={`${NAMES[action]}: ${state}`}
      action={button}
    >
      {running ? 'It carries on if you close this page.' : summary}
      {running && <Progress mt={8} value={percent} aria-label={NAMES[action]} />}
      {failedCount > 0 && (
        <details className={classes.failures} open={failedCount < 4}>
          <summary>{formatCount(failedCount)} could not be done</summary>
          {failures.map(({ who, reason }, index) => (
            <p key={index}>{reason.startsWith(who) ? reason : `${who}: ${reason}`}</p>
          ))}
        </details>
      )}
    </Notice>
  );
}

/** The viewer's imports and bulk actions, each until it is dismissed. */
export function BulkRuns(): ReactNode {
  const apollo = useApolloClient();
  const { data, retry } = useLiveQuery(BulkRunsDocument, {});
  const isBusy = data?.bulkRuns.some(({ running }) => running);
  const askAgain = useEffectEvent(retry);
  useEffect(() => {
    if (!isBusy) return undefined;
    const timer = setInterval(() => askAgain(), SECOND_MS);
    return () => {
      clearInterval(timer);
      void refreshQueries(apollo);
    };
  }, [apollo, isBusy]);
  return data?.bulkRuns.map((run) => <Run key={run.id} run={run} />);
}
