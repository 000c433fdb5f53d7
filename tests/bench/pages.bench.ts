import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { launch } from 'chrome-launcher';
import express from 'express';
import lighthouse, { type Flags, type Result } from 'lighthouse';
import { made, type MadeFile, sendMade } from '../../server/src/http/site/made-file';
import { CHROME_FLAGS } from '../support/chrome-flags';
import { createTestData } from '../support/database';
import { publicPaths } from '../support/public-pages';
import { startServerProcess } from '../support/server-process';
import type { Row } from './run';

const LEAST_SCORES = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };
const MOST_SHIFT = 0.02;
const MOST_LCP_RATIO = 1.25;
const LCP = 'largest-contentful-paint';
/** None counts towards a score, and each needs work of its own after the page has loaded. */
const UNSCORED = ['bf-cache', 'screenshot-thumbnails', 'final-screenshot', 'script-treemap-data', 'legacy-javascript'];
/** With no script to run, nothing happens after the load, so there is no quiet spell to wait for. */
const SHORT_WAITS = {
  pauseAfterFcpMs: 200,
  pauseAfterLoadMs: 200,
  networkQuietThresholdMs: 200,
  cpuQuietThresholdMs: 0,
};
const SCRIPTS = /<script(?![^>]*ld\+json)[^>]*>.*?<\/script>|<link rel="modulepreload"[^>]*>/gs;

/** `BENCH_PAGES=/,/pricing` narrows the run. */
async function chosenPaths(url: string): Promise<string[]> {
  const all = await publicPaths(url);
  const chosen = process.env.BENCH_PAGES?.split(/[\s,]+/).filter(Boolean) ?? [];
  const unknown = chosen.find((path) => !all.includes(path));
  if (unknown) throw new Error(`BENCH_PAGES names ${unknown}, which is not in the sitemap.`);
  return chosen.length > 0 ? chosen : all;
}

/** The same pages with their scripts removed, served by the same code with the same compression. */
async function serveWithoutScripts(url: string) {
  const pages = new Map<string, MadeFile>();
  const app = express().use(async (request, response) => {
    const reply = await fetch(url + request.url);
    const [type, bytes] = [reply.headers.get('content-type')!, Buffer.from(await reply.arrayBuffer())];
    if (!type.includes('html')) return void response.status(reply.status).type(type).send(bytes);
    if (!pages.has(request.url)) pages.set(request.url, made('html', bytes.toString().replace(SCRIPTS, '')));
    await sendMade(request, response, pages.get(request.url)!);
  });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop: () => server.close() };
}

/** Lighthouse's defaults are its mobile run: a mid-range phone on simulated slow 4G. Each run is a first visit. */
async function audit(url: string, flags: Flags): Promise<Result> {
  const { lhr } = (await lighthouse(url, { clearStorageTypes: ['all'], disableFullPageScreenshot: true, ...flags }))!;
  if (lhr.runtimeError) throw new Error(`Lighthouse could not measure ${url}: ${lhr.runtimeError.message}`);
  return lhr;
}

const measure = (result: Result, id: string) => result.audits[id]!.numericValue!;

function scoreRow(path: string, result: Result): Row {
  const scores = Object.entries(LEAST_SCORES).map(([id, least]) => {
    const { score, auditRefs } = result.categories[id]!;
    const points = Math.round((score ?? 0) * 100);
    const causes = auditRefs
      .map((ref) => ({ weight: ref.weight, ...result.audits[ref.id]! }))
      .filter((found) => found.weight > 0 && found.score !== null && found.score < 0.95)
      .map((found) => `${found.id} ${found.displayValue ?? ''}`.trim());
    return { met: points >= least, text: `${id} ${points}${points < least ? ` [${causes.join('; ')}]` : ''}` };
  });
  const shift = measure(result, 'cumulative-layout-shift');
  // Lighthouse's own reading of the processor. Under 1,000 it calls the machine too slow or busy to trust.
  const cpu = `CPU index ${result.environment.benchmarkIndex.toFixed(0)}`;
  return {
    name: path,
    value: `${scores.map(({ text }) => text).join(', ')}, layout shift ${shift.toFixed(3)}, ${cpu}`,
    target: `${Object.values(LEAST_SCORES).join(', ')}, under ${MOST_SHIFT}`,
    met: scores.every(({ met }) => met) && shift < MOST_SHIFT,
  };
}

function paintRow(path: string, ms: number, bareMs: number): Row {
  return {
    name: `${path} LCP`,
    value: `${ms.toFixed(0)} ms, ${(ms / bareMs).toFixed(2)} times the page without scripts (${bareMs.toFixed(0)} ms)`,
    target: `at most ${MOST_LCP_RATIO} times`,
    met: ms / bareMs <= MOST_LCP_RATIO,
  };
}

export async function run(): Promise<Row[]> {
  const data = await createTestData('');
  const server = await startServerProcess({ PORT: '0', ...data.env }, undefined, []);
  const bare = await serveWithoutScripts(server.url);
  const { port, kill } = await launch({ chromeFlags: ['--headless', '--no-sandbox', ...CHROME_FLAGS] });
  try {
    const rows: Row[] = [];
    for (const path of await chosenPaths(server.url)) {
      // Each is made on its first request, which is not what a visitor usually meets.
      await fetch(server.url + path, { headers: { 'accept-encoding': 'br' } });
      await fetch(bare.url + path, { headers: { 'accept-encoding': 'br' } });
      // The bare page goes first, so that the browser's own start-up is over before any script is timed.
      const without = await audit(bare.url + path, { port, onlyAudits: [LCP], ...SHORT_WAITS });
      const whole = await audit(server.url + path, { port, skipAudits: UNSCORED });
      rows.push(scoreRow(path, whole), paintRow(path, measure(whole, LCP), measure(without, LCP)));
    }
    return rows;
  } finally {
    kill();
    bare.stop();
    await server.stop();
    await data.remove();
  }
}
