import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { plural } from '#common/text';
import { formatDate } from '#common/time';
import { BackupsDocument, BackupStartDocument, BackupVerifyDocument } from '../../gql/graphql';
import { type Outcome, useAction } from '../../lib/apollo/use-action';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { Facts } from '../../ui/portal/facts';
import { Loaded } from '../../ui/portal/loaded';
import { Panel, Panels } from '../../ui/portal/panel';
import { toast } from '../../ui/portal/toast';
import { BackupNotices, type BackupStatus, whenOf } from './backup-notices';
import { BackupRuns } from './backup-runs';

const MOVING_MS = 1500;

function factsOf(status: BackupStatus): Record<string, ReactNode> {
  const { lastGood, lastVerified, place, nightlyHour: hour, months, kept, includesKey, keyId } = status;
  const oldest = kept.at(-1);
  const rule = `7 days, 4 weeks${months > 0 ? ` and ${plural(months, 'month')}` : ''}`;
  return {
    'Last good backup': whenOf(lastGood) ?? 'None yet',
    'Last verified': whenOf(lastVerified) ?? 'Not yet',
    Taken: hour == null ? 'Only when you ask' : `Every day at ${hour % 12 || 12} ${hour < 12 ? 'a.m.' : 'p.m.'}`,
    'Kept in': place.replace(/^the/, 'The'),
    'Kept now': oldest && `${plural(kept.length, 'backup')}, back to ${formatDate(oldest.createdAt)}`,
    'Thinned to': `One for each of the last ${rule}`,
    'Opens with': includesKey
      ? 'The trial’s key, which is inside it. Anyone who has the backup can read it.'
      : `Master key ${keyId}`,
  };
}

function report(what: string, outcome: Outcome<{ isNew?: boolean | null }>): void {
  if (!outcome.ok) toast.error(`Could not start the ${what}`, outcome.message);
  else if (!outcome.payload.isNew) toast.waiting(`A ${what} is already under way`);
}

export function BackupsPanel(): ReactNode {
  const query = useLiveQuery(BackupsDocument, {});
  const [start, verify] = [useAction(BackupStartDocument), useAction(BackupVerifyDocument)];
  const status = query.data?.backups;
  const isUnderWay = (kind: string): boolean => Boolean(status?.underWay.some((run) => run.kind === kind));
  const isMoving = Boolean(status?.underWay.length);
  const refresh = useEffectEvent(query.retry);
  useEffect(() => {
    const timer = isMoving ? setInterval(() => document.hidden || refresh(), MOVING_MS) : undefined;
    return () => clearInterval(timer);
  }, [isMoving]);

  const buttons = status && (
    <>
      <Button
        variant="outline"
        disabled={status.kept.length === 0}
        loading={verify.busy || isUnderWay('CHECK')}
        onClick={async () => report('test restore', await verify.run({}))}
      >
        Verify the newest
      </Button>
      <Button loading={start.busy || isUnderWay('BACKUP')} onClick={async () => report('backup', await start.run({}))}>
        Back up now
      </Button>
    </>
  );
  return (
    <Panels>
      <Panel
        title="Backups"
        description="An encrypted copy of every record and document. Each week, the newest is verified: it is restored into a scratch database, and every file is opened."
        actions={buttons}
      >
        <Loaded query={query} what="backups">
          {({ backups }) => (
            <>
              <BackupNotices status={backups} />
              <Facts facts={factsOf(backups)} />
              {!backups.includesKey && (
                <p>No backup opens without that key. Keep its recovery sheet, or another copy, away from the server.</p>
              )}
            </>
          )}
        </Loaded>
      </Panel>
      {status && (
        <Panel title="Recent Activity" description={isMoving && 'You can leave this page. It carries on.'}>
          <BackupRuns runs={status.runs} />
        </Panel>
      )}
    </Panels>
  );
}
