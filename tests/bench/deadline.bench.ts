import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { importLimits } from '#common/client-import';
import { ChunkSizer } from '../../client/src/features/documents/sending/chunk-sizer';
import { ApiClient, describeUpload } from '../support/api-client';
import { runSql } from '../support/database';
import { insertClient } from '../support/inserted-people';
import { sendInvoice } from '../support/invoices';
import { DEMO_PASSWORD } from '../support/people';
import { screenQueries } from '../support/screen-queries';
import { seededRandom } from '../support/seeded-random';
import { corpus } from '../support/slips/corpus';
import { photoOf } from '../support/slips/photo';
import { waitFor } from '../support/wait';
import type { Row } from './run';
import { asking, upload } from './support/light-client';
import { MB, msOf, percentile, watchMemory } from './support/measure';
import type { Stage } from './support/stage';

const CLIENTS = 150;
const PHOTOS = Number(process.env.BENCH_PHOTOS ?? 10);
const MOST = { times: 10, megabytes: 600, stallMs: 100 };
const IDLE_MS = 12_000;
const PAUSE_MS = 150;

const PREVIEW = `mutation ($input: ClientImportPreviewInput!) { clientImportPreview(input: $input) {
  digest clients { row code kind email firstName lastName companyName phone address yearEnd tags } } }`;
const START = 'mutation ($input: ClientImportStartInput!) { clientImportStart(input: $input) { runId } }';

type App = Awaited<ReturnType<Stage['app']>>;
type Screens = Record<string, () => Promise<unknown>>;

/** Each screen is asked for by one person, over and over with a pause, for as long as the work lasts. */
async function p95During(screens: Screens, work: Promise<unknown>) {
  const state = { isOver: false };
  const browsing = Object.entries(screens).map(async ([name, ask]) => {
    const times: number[] = [];
    while (!state.isOver) times.push(await msOf(ask).finally(() => sleep(PAUSE_MS * (0.5 + Math.random()))));
    return [name, percentile(times, 0.95)] as const;
  });
  const [p95] = await Promise.all([Promise.all(browsing), work.finally(() => (state.isOver = true))]);
  return Object.fromEntries(p95);
}

async function longestStall({ pid, output }: App) {
  output.stdout = '';
  process.kill(pid, 'SIGUSR2');
  return Number(await waitFor('the longest stall', () => /Longest stall: (\d+)/.exec(output.stdout)?.[1]));
}

/** An invoice a second, in Latin and Chinese names, beside the largest import: previewed, started, and previewed again. */
async function officeWork({ admin }: App, uploads: Promise<unknown>) {
  const rows = Array.from(
    { length: importLimits.rows },
    (_, at) => `C${at},Sample,Number ${at},n${at}@example.com,${at} Main St`,
  );
  const list = Buffer.from(['Code,First name,Last name,Email,Address', ...rows].join('\n'));
  const send = async (query: string, input: object) =>
    (await (await admin.multipart(query, input, list, 'file')).json()).data;
  async function importList() {
    const { digest } = (await send(PREVIEW, {})).clientImportPreview;
    const { runId } = (await send(START, { requestId: randomUUID(), digest })).clientImportStart;
    if (!runId) throw new Error('The import did not start.');
    await send(PREVIEW, {});
  }
  let sent = 0;
  async function invoice() {
    const { userErrors } = await sendInvoice(admin, { clientName: ++sent % 2 ? 'Sample Client' : '陳 Sample' });
    if (userErrors.length > 0) throw new Error(userErrors[0].message);
    await sleep(1000);
  }
  await p95During({ invoice }, Promise.all([uploads, importList()]));
  return sent;
}

async function onDatabase(stage: Stage, embedded: boolean, photo: Buffer): Promise<Row[]> {
  const env = await stage.data(embedded);
  const NODE_OPTIONS = `--import=${new URL('support/watch-stalls.mjs', import.meta.url)}`;
  const app = await stage.app({ ...env, SAMPLE_DATA: 'true', READ_DOCUMENTS: 'true', NODE_OPTIONS });
  const sql = (text: string, values?: unknown[]) => runSql(env, text, values);
  const phones: { person: ApiClient; sizer: ChunkSizer }[] = [];
  while (phones.length < CLIENTS) {
    phones.push({ person: await insertClient({ url: app.url, now: () => new Date(), sql }), sizer: new ChunkSizer() });
  }
  const described = describeUpload(photo, { name: 'slip.jpg' });
  let failures = 0;
  function everyoneSends(count: number) {
    return Promise.all(
      phones.map(async ({ person, sizer }) => {
        const batch = { ...described, batchId: randomUUID(), batchSize: count };
        for (let each = 0; each < count; each++) {
          await upload(person, photo, { ...batch, uploadId: randomUUID() }, sizer).catch(() => failures++);
        }
      }),
    );
  }
  const signIn = () => new ApiClient(app.url).signIn('client@example.com', DEMO_PASSWORD);
  const screens = {
    "the client's dashboard": asking(await signIn(), screenQueries.dashboard()),
    Today: asking(app.admin, screenQueries.today()),
    'sign-in': signIn,
  };

  await p95During(screens, sleep(IDLE_MS / 3));
  const idle = await p95During(screens, sleep(IDLE_MS));
  const endWatch = watchMemory(app.pid);
  const began = performance.now();
  const loaded = await p95During(screens, everyoneSends(PHOTOS));
  const seconds = (performance.now() - began) / 1000;
  const [{ read }] = await sql(
    "select count(*)::int as read from client_file where media_type = 'image/jpeg' and size > 2e6 and read_at is not null",
  );
  const { peak } = endWatch();

  await longestStall(app);
  const uploads = everyoneSends(Math.ceil(PHOTOS / 3));
  const [invoices] = await Promise.all([officeWork(app, uploads), p95During(screens, uploads)]);
  const stall = await longestStall(app);
  const officePeak = endWatch().peak;
  await app.stop();

  const where = embedded ? 'Embedded database' : 'PostgreSQL';
  return [
    ...Object.entries(loaded).map(([name, ms]) => ({
      name: `${where}, p95 of ${name}`,
      value: `${ms.toFixed(0)} ms, ${(ms / idle[name]!).toFixed(1)} times idle (${idle[name]!.toFixed(0)} ms)`,
      target: `${MOST.times} times`,
      met: ms <= MOST.times * idle[name]!,
    })),
    {
      name: `${where}, ${CLIENTS * PHOTOS} photos of 3 MB`,
      value: `${failures} failed, in ${seconds.toFixed(0)} s, with ${read} read meanwhile; ${peak.toFixed(0)} MB, and ${officePeak.toFixed(0)} MB with invoices and the import`,
      target: embedded ? 'none fails' : `none fails, under ${MOST.megabytes} MB`,
      met: failures === 0 && (embedded || peak < MOST.megabytes),
    },
    {
      name: `${where}, the longest stall, with ${invoices} invoices and an import as well`,
      value: `${stall} ms`,
      target: `${MOST.stallMs} ms`,
      met: stall <= MOST.stallMs,
    },
  ];
}

/** Everyone sends at once, as fast as loopback allows, while the reader works and people browse. */
export async function run(stage: Stage): Promise<Row[]> {
  const slip = await photoOf(await corpus('tuning')[0]!.pdf(), seededRandom(1));
  // A JPEG's reader stops at its end marker.
  const photo = Buffer.concat([slip, randomBytes(3 * MB - slip.length)]);
  const databases = process.env.BENCH_DATABASE ? [process.env.BENCH_DATABASE] : ['postgres', 'embedded'];
  const rows: Row[] = [];
  for (const database of databases) rows.push(...(await onDatabase(stage, database === 'embedded', photo)));
  return rows;
}
