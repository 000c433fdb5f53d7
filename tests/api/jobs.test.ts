import { expect, onTestFinished, test } from 'vitest';
import { Jobs } from '../../server/src/platform/jobs';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();

test('of two workers one runs a job, and keeps its claim while the job is slow but alive', async () => {
  const { db, log } = app.server.platform;
  const running: (() => void)[] = [];
  const workers = [new Jobs(db, log, true), new Jobs(db, log, true)];
  const [queue] = workers.map((jobs) => jobs.queue('slow', () => new Promise((finish) => running.push(finish))));
  for (const jobs of workers) await jobs.start();
  onTestFinished(async () => {
    for (const finish of running) finish();
    await Promise.all(workers.map((jobs) => jobs.stop()));
  });
  const job = async () => (await app.sql("select state, started_on from pgboss.job where name = 'slow'"))[0];

  await db.transaction((tx) => queue!.add(tx, {}));
  await waitFor('the job to start', () => running.length > 0);
  const before = await job();
  await waitFor('its claim to be renewed', async () => (await job()).started_on > before.started_on);
  running[0]!();
  await waitFor('it to be done', async () => (await job()).state === 'completed');
  expect(running).toHaveLength(1);
});
