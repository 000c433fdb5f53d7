import { expect, test } from 'vitest';
import { DAY_MS } from '#common/limits';
import { Cutter } from '../../server/src/backup/series/cutter';
import { nameAt } from '../../server/src/backup/series/layout';
import { worthKeeping } from '../../server/src/backup/series/thinning';
import { readConfig } from '../../server/src/platform/config';

const at = (ms: number) => ({ name: nameAt(new Date(ms)), createdAt: new Date(ms).toISOString() });
const days = (kept: { createdAt: string }[]) => kept.map(({ createdAt }) => createdAt.slice(0, 10)).join(' ');

test('two years of nights thin to seven days, four Sundays and twelve month ends', () => {
  let kept: ReturnType<typeof at>[] = [];
  const last = Date.parse('2027-03-17T08:00Z');
  for (let night = 730; night >= 0; night--) kept = worthKeeping([at(last - night * DAY_MS), ...kept], 12);
  expect(days(kept)).toBe(
    `2027-03-17 2027-03-16 2027-03-15 2027-03-14 2027-03-13 2027-03-12 2027-03-11 2027-03-07 2027-02-28 2027-01-31
     2026-12-31 2026-11-30 2026-10-31 2026-09-30 2026-08-31 2026-07-31 2026-06-30 2026-05-31 2026-04-30`.replace(
      /\s+/g,
      ' ',
    ),
  );
});

test('neither years of silence nor a day of clicking throws the earlier days away', () => {
  const week = [5, 4, 3, 2, 1].map((day) => at(Date.parse(`2020-06-0${day}T08:00Z`)));
  const clicks = Array.from({ length: 20 }, (_, minute) => at(Date.parse('2027-03-17T20:00Z') - minute * 60_000));
  expect(worthKeeping([...clicks, ...week], 0)).toEqual([...clicks.slice(0, 3), ...week]);
});

test('a line put in at the front changes one part, and every line is kept in order', async () => {
  async function cut(lines: string[]) {
    const parts: string[] = [];
    const cutter = new Cutter(async (part) => void parts.push(part.join('')));
    for (const line of lines) await cutter.add(Buffer.from(line));
    await cutter.end();
    expect(parts.join('') === lines.join('')).toBe(true);
    return parts;
  }
  const lines = Array.from({ length: 5000 }, (_, n) => `${String(n).repeat(60)}\n`);
  const [before, after] = [await cut(lines), await cut(['new\n', ...lines])];
  expect([before.length > 8, after.filter((part) => !before.includes(part)).length]).toEqual([true, 1]);
});

test('backups are nightly in production alone, and never go to the documents’ bucket', () => {
  const bucket = { ENDPOINT: 'http://127.0.0.1:1', BUCKET: 'documents', ACCESS_KEY_ID: 'a', SECRET_ACCESS_KEY: 'b' };
  const named = (prefix: string) => Object.entries(bucket).map(([name, value]) => [prefix + name, value]);
  expect(() => readConfig(Object.fromEntries([...named('S3_'), ...named('BACKUP_S3_')]))).toThrow(
    'a bucket of its own',
  );
  expect(() => readConfig({ BACKUP_S3_BUCKET: 'copies' })).toThrow('also needs these settings: BACKUP_S3_ENDPOINT');
  const production = {
    APP_MODE: 'production',
    APP_URL: 'https://example.com',
    DATABASE_URL: 'postgres://127.0.0.1:1/none',
    SMTP_URL: 'smtp://127.0.0.1:1',
    MASTER_KEY: Buffer.alloc(32).toString('base64'),
    SESSION_SECRET: 'x'.repeat(32),
  };
  const nightly = [{}, production, { ...production, BACKUP_NIGHTLY: 'false' }].map(
    (env) => readConfig(env).backups.nightly,
  );
  expect(nightly).toEqual([false, true, false]);
});
