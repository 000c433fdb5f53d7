import { formatDateTime } from '#common/time';
import { Account, toPerson } from '../../identity';
import { type Draft, mailKind, MailPriority } from '../../mail';
import { BackupRun, RunKind, RunState } from './backup.entity';
import { lastRun } from './history';

const BACKUP_FAILED = mailKind({
  name: 'backup-failed',
  priority: MailPriority.PROMPT,
  async judge(mail) {
    const { em, aboutId, personId } = mail;
    const run = await em.findOne(BackupRun, { id: aboutId });
    if (!run || (await lastRun(em, run.kind))?.state === RunState.GOOD) return { moot: 'It has worked since.' };
    return (await em.count(Account, { id: personId, role: 'OWNER' })) ? toPerson(mail) : { moot: 'It is for owners.' };
  },
});

function subjectOf({ kind, state }: BackupRun): string {
  if (kind === RunKind.CHECK) return 'A backup failed its test restore';
  return state === RunState.INCOMPLETE ? 'A backup is incomplete' : 'A backup failed';
}

export function failureMail(to: Account, run: BackupRun, good: BackupRun | null, appUrl: string): Draft {
  const subject = subjectOf(run);
  const last = good?.finishedAt ? formatDateTime(good.finishedAt) : 'None yet';
  return {
    kind: BACKUP_FAILED,
    to,
    about: run.id,
    subject,
    heading: subject,
    blocks: [
      { paragraph: run.detail ?? '' },
      { rows: [{ name: run.kind === RunKind.CHECK ? 'Last test that passed' : 'Last good backup', value: last }] },
      { button: 'Open Backups', url: `${appUrl}/client-portal?tab=admin&panel=backups` },
      { smallPrint: 'Every owner is told, at most once a day, until it works again.' },
    ],
  };
}
