import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { firm } from '#common/firm/current';
import { sampleDetails } from '../../server/src/doctor/setup';
import { ApiClient } from '../support/api-client';
import { createTestData, type TestData } from '../support/database';
import { DEMO_PASSWORD, newEmail, signInAdmin } from '../support/people';
import { startRecaptcha } from '../support/recaptcha';
import { startRelay } from '../support/relay';
import { runCli, startServerProcess } from '../support/server-process';
import { type Mailbox, startMailbox } from '../support/smtp';

const newKey = () => randomBytes(32).toString('base64');
let mailbox: Mailbox;
let data: TestData;
let production: Record<string, string>;

beforeAll(async () => {
  [mailbox, data] = [await startMailbox(), await createTestData()];
  const keys = { MASTER_KEY: newKey(), SESSION_SECRET: newKey() };
  const shared = {
    ...data.env,
    ...inject('bucket'),
    ...keys,
    SMTP_URL: mailbox.url,
    HOST: '127.0.0.1',
    PORT: '0',
    DEMO_PASSWORD,
  };
  // A trial first, so that production finds demo accounts and a document in its database.
  const trial = await startServerProcess({ ...shared, DATA_DIR: join(data.env.DATA_DIR, 'trial') });
  await signInAdmin(trial.url)
    .then((admin) => admin.upload())
    .finally(() => trial.stop());
  production = { ...shared, APP_MODE: 'production', APP_URL: 'https://portal.example.org' };
});

afterAll(async () => {
  await mailbox?.stop();
  await data?.remove();
});

async function doctor(changes: object) {
  const { code, stdout } = await runCli(['doctor'], { ...production, ...changes });
  const subjects = (status: string) =>
    [...stdout.matchAll(new RegExp(`^${status} +(.+?)  `, 'gm'))].map(([, name]) => name);
  return { code, stdout, ok: subjects('ok'), notes: subjects('note'), failed: subjects('FAILED') };
}

test('production has no demo accounts or secrets of its own, and believes no forwarded address from a stranger', async () => {
  // Our requests come from 127.0.0.1, which is not this proxy.
  const server = await startServerProcess({ ...production, TRUSTED_PROXIES: '127.0.0.2' });
  onTestFinished(async () => void (await server.stop()));
  await expect(signInAdmin(server.url)).rejects.toThrow('Failed to sign in.');
  expect(server.output.stdout).not.toContain('password');
  expect(existsSync(join(data.env.DATA_DIR, 'secrets.json'))).toBe(false);

  const guess = { email: newEmail(), password: 'not the password at all' };
  const outcomes = [];
  for (let count = 0; count < 6; count++) outcomes.push(await new ApiClient(server.url).mutate('sessionCreate', guess));
  expect(outcomes.map(({ userErrors }) => userErrors[0].code).slice(4)).toEqual([
    'INVALID_CREDENTIALS',
    'RATE_LIMITED',
  ]);
});

test('`doctor` passes services that work, and lists what is left to do', async () => {
  const recaptcha = await startRecaptcha();
  onTestFinished(async () => void (await recaptcha.stop()));
  const report = await doctor(recaptcha.settings);
  expect(report).toMatchObject({
    code: 0,
    ok: ['Database', 'Master key', 'Backups', 'Storage', 'Mail', 'reCAPTCHA'],
    failed: [],
  });
  expect(report.notes).toEqual(expect.arrayContaining(['Staff', 'TRUSTED_PROXIES']));
  for (const { detail } of sampleDetails({ ...firm, siteUrl: production.APP_URL }))
    expect(report.stdout).toContain(detail);
});

test('`doctor` names each service that fails, and prints no secret', async () => {
  const [recaptcha, away] = [await startRecaptcha(), await startRelay(mailbox.url)];
  onTestFinished(async () => void (await Promise.all([recaptcha.stop(), away.stop()])));
  away.leave();
  const { host } = new URL(away.url);
  const wrong = {
    ...recaptcha.settings,
    MASTER_KEY: newKey(),
    S3_SECRET_ACCESS_KEY: 'hunter2',
    SMTP_URL: `smtp://user:hunter2@${host}`,
    CLAMD_URL: `tcp://${host}`,
    RECAPTCHA_SECRET_KEY: 'hunter2',
    CHAT_API_URL: `http://${host}/v1`,
    CHAT_MODEL: 'sample',
    CHAT_API_KEY: 'hunter2',
  };
  const [report, noDatabase] = await Promise.all([
    doctor(wrong),
    doctor({ DATABASE_URL: `postgresql://a:hunter2@${host}/b` }),
  ]);
  expect(report).toMatchObject({
    code: 1,
    failed: ['Master key', 'Storage', 'Mail', 'clamd', 'Chat provider', 'reCAPTCHA'],
  });
  expect(report.stdout).toContain('403 SignatureDoesNotMatch');
  expect(noDatabase).toMatchObject({ code: 1, failed: ['Database'], ok: ['Storage', 'Mail'] });
  expect(report.stdout + noDatabase.stdout).not.toContain('hunter2');
});
