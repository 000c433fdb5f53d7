import type { TestApp } from './test-app';
import { waitFor } from './wait';

const RUN = '{ kind state byHand files addedBytes detail }';

export const backupStatus = async (app: TestApp) =>
  (
    await (
      await app.admin()
    ).query(
      `{ backups { place sharesDisk isLate lastGood ${RUN} lastVerified ${RUN} failure ${RUN} runs ${RUN} kept { name } } }`,
    )
  ).backups;

/** Does something, waits for the backups and checks that it leads to, and returns them, oldest first. */
export async function runsAfter(app: TestApp, act: () => Promise<unknown>) {
  const before = (await app.sql('select id from backup_run where finished_at is not null')).map(({ id }) => id);
  await act();
  await waitFor(
    'the backup',
    async () => (await app.sql('select from backup_run where finished_at is null')).length === 0,
  );
  return app.sql('select * from backup_run where id <> all($1) order by finished_at', [before]);
}

export const byHand = (app: TestApp, mutation: 'backupStart' | 'backupVerify') =>
  runsAfter(app, async () => (await app.admin()).query(`mutation { ${mutation} { isNew } }`));
