import { setTimeout as sleep } from 'node:timers/promises';
import { ApiClient } from '../support/api-client';
import { PHONE, readyForOffline, signInAs } from '../support/e2e';
import { DEMO_PASSWORD } from '../support/people';
import {
  firstScripts,
  MOST_FIRST_SCRIPT_BYTES,
  MOST_STORED_BYTES,
  staffQueriesIn,
  storedFiles,
  totalBytes,
  WATCH_FIRST_SCREEN,
} from '../support/weight';
import type { Row } from './run';
import { earlierRelease } from './support/earlier-release';
import { median, takeTurns } from './support/measure';
import type { Stage } from './support/stage';

const ROUNDS = 9;
const SLOWDOWN = 4;
const MOST_RATIO = 0.65;

const kB = (bytes: number) => `${Math.round(bytes / 1000).toLocaleString('en')} kB`;

/** A phone that has been to the home page and then to the sample client's dashboard, and has since lost its signal. */
async function phoneWith(stage: Stage, cli?: string) {
  const { url, stop } = await stage.app({ ...(await stage.data()), SAMPLE_DATA: 'true' }, cli);
  const context = await stage.browser(PHONE);
  await context.addInitScript(WATCH_FIRST_SCREEN);
  const fetched: string[] = [];
  context.on('request', (sent) => fetched.push(new URL(sent.url()).pathname));
  const visit = await context.newPage();
  await visit.goto(url);
  await readyForOffline(visit);
  const stored = await storedFiles(visit);
  await signInAs(context, await new ApiClient(url).signIn('client@example.com', DEMO_PASSWORD));
  await visit.goto(`${url}/client-portal`);
  await visit.evaluate('filesDrawn');
  // The replies reach the device's database a moment after the screen.
  await sleep(2000);
  await visit.close();
  context.removeAllListeners('request');
  await Promise.all([context.setOffline(true), stop()]);

  let scriptBytes = 0;
  async function open() {
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    // The browser's own work of opening a tab would otherwise share the slowed processor.
    await sleep(1000);
    await page.goto(`${url}/client-portal`, { waitUntil: 'commit' });
    const ms = await page.evaluate<number>('filesDrawn');
    scriptBytes ||= totalBytes(await firstScripts(page));
    await page.close();
    return ms;
  }
  return { open, stored, paths: [...fetched, ...stored.map(({ path }) => path)], scriptBytes: () => scriptBytes };
}

/** The dashboard in a new tab each time, from the service worker's cache and the device's database. */
export async function run(stage: Stage): Promise<Row[]> {
  const before = await phoneWith(stage, earlierRelease('0.1.0'));
  const now = await phoneWith(stage);
  const times = await takeTurns(ROUNDS, { before: before.open, now: now.open });
  const [beforeMs, nowMs] = [median(times.before), median(times.now)];
  const staffQueries = staffQueriesIn(now.paths);
  return [
    {
      name: `The portal, opened offline with the CPU slowed ${SLOWDOWN} times`,
      value: `${(nowMs / beforeMs).toFixed(2)} of 0.1.0's time: ${nowMs.toFixed(0)} ms, beside ${beforeMs.toFixed(0)} ms`,
      target: `${MOST_RATIO} of 0.1.0's`,
      met: nowMs / beforeMs <= MOST_RATIO,
    },
    {
      name: "Its script, up to the client's own files",
      value: `${kB(now.scriptBytes())}, beside 0.1.0's ${kB(before.scriptBytes())}`,
      target: `at most ${kB(MOST_FIRST_SCRIPT_BYTES)}`,
      met: now.scriptBytes() <= MOST_FIRST_SCRIPT_BYTES,
    },
    {
      name: "What a visitor's first visit stores",
      value: `${kB(totalBytes(now.stored))} in ${now.stored.length} files, beside 0.1.0's ${kB(totalBytes(before.stored))} in ${before.stored.length}`,
      target: `at most ${kB(MOST_STORED_BYTES)}`,
      met: totalBytes(now.stored) <= MOST_STORED_BYTES,
    },
    {
      name: "Staff's queries in the scripts that a visitor and a client fetch",
      value: staffQueries.join(', ') || 'none',
      target: 'none',
      met: staffQueries.length === 0,
    },
  ];
}
