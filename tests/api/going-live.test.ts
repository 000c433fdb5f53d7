import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { withSettings } from '../../server/src/setup/env-file';
import type { ApiClient } from '../support/api-client';
import { createMigratedData, onPostgres, runSql } from '../support/database';
import { DEMO_ADMIN } from '../support/people';
import { runCli } from '../support/server-process';
import { refuseWith } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();

async function checklist(owner: ApiClient, title: RegExp) {
  const { launchChecklist } = await owner.query('{ launchChecklist { items { state title details path howTo } } }');
  return launchChecklist.items.filter((item: any) => title.test(item.title));
}

describe('the launch checklist', () => {
  test('names each sample and an implausible price with the screen that fixes it, until they are fixed', async () => {
    const owner = await app.admin();
    expect(await checklist(owner, /name and contacts/)).toMatchObject([
      {
        state: 'TO_DO',
        details: expect.arrayContaining([expect.stringContaining('Firm name')]),
        path: expect.stringContaining('panel=settings'),
      },
    ]);
    const plans = [{ name: 'Starter', price: '2.50', description: 'For a start.', features: ['Books'] }];
    expect((await owner.mutate('firmUpdate', { name: 'Bluestem Accounting', plans })).userErrors).toEqual([]);
    expect(JSON.stringify(await checklist(owner, /name and contacts/))).not.toContain('Firm name');
    expect(await checklist(owner, /Correct a price/)).toMatchObject([
      { state: 'TO_DO', details: [expect.stringContaining('too low')] },
    ]);
    for (const item of await checklist(owner, /./)) {
      if (item.state !== 'DONE' && !/test mail/.test(item.title))
        expect(item.path ?? item.howTo, item.title).toBeTruthy();
    }
  });

  test('says how the test mail fared, and that the mail server has stopped answering', async () => {
    const owner = await app.admin();
    const send = async () => (await owner.query('mutation { testMailSend { userErrors { code } } }')).testMailSend;
    app.mailbox.refusals.set(DEMO_ADMIN, 550);
    await send();
    const [refused] = await waitFor('the refusal', async () => {
      const items = await checklist(owner, /test mail/);
      return /Mailbox unavailable/.test(items[0].details[0]) && items;
    });
    expect(refused.state).toBe('TO_DO');
    app.mailbox.refusals.clear();
    await send();
    expect((await send()).userErrors).toEqual([{ code: 'JUST_SENT' }]);
    await waitFor('it to go', async () => (await checklist(owner, /test mail/))[0].state === 'DONE');

    app.mailbox.steps.connect = refuseWith('421 Closed');
    onTestFinished(() => void delete app.mailbox.steps.connect);
    expect(await checklist(owner, /mail server/)).toMatchObject([{ state: 'DONE' }]);
    await owner.query('mutation { launchRecheck { userErrors { code } } }');
    expect(await checklist(owner, /mail server/)).toMatchObject([
      { state: 'TO_DO', howTo: expect.stringContaining('SMTP_URL') },
    ]);
  });

  test('sees a proxy that is not trusted, even when some other address is', async () => {
    expect(await checklist(await app.admin(), /addresses/)).toMatchObject([{ state: 'DONE' }]);
    await app.restart({ TRUSTED_PROXIES: '127.0.0.2' });
    expect(await checklist(await app.admin(), /addresses/)).toMatchObject([
      { state: 'TO_DO', howTo: expect.stringContaining('TRUSTED_PROXIES=127.0.0.1') },
    ]);
  });
});

test('.env keeps its other lines, and any value reads back as it was written', () => {
  const changes = { A: 'new', B: "it's #1", C: 'a $b "c" \\n', D: '' };
  const text = withSettings('# mine\nexport A=old\nPORT=80 # why\nD=gone\n', changes);
  expect(text).toMatch(/^# mine\nA=new\nPORT=80 # why\n/);
  expect(parseEnv(text)).toEqual({ ...changes, PORT: '80' });
});

test.runIf(onPostgres)(
  '`setup` tries each answer, writes nothing until all work, and never replaces a key',
  async () => {
    const [cwd, data] = [mkdtempSync(join(tmpdir(), 'qs-setup-')), await createMigratedData()];
    onTestFinished(() => data.remove().then(() => rmSync(cwd, { recursive: true })));
    const [database, smtp] = [data.env.DATABASE_URL!, new URL(app.mailbox.url).host];
    const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
    const password = "p@ss:/#'word";
    app.mailbox.steps.auth = (auth) => auth.password === password || refuseWith('535 Wrong password')();

    const flags = [
      '--owner',
      'owner@example.com',
      '--url',
      'https://example.com',
      '--database-url',
      `${database}_none`,
    ];
    expect(await runCli(['setup', ...flags], {}, { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^--database-url: Cannot connect .* Nothing was changed\.\n$/),
    });
    expect(existsSync(join(cwd, '.env'))).toBe(false);

    const signIn = (typed: string) => [smtp, 'portal@example.com', typed];
    const answers = ['', 'Bluestem Accounting', 'nobody', 'Owner@example.com', 'https://example.com', '', database];
    const typed = `${[...answers, ...signIn('wrong'), ...signIn(password), '', 'copies'].join('\n')}\n`;
    const asked = await runCli(['setup'], {}, { cwd, typed });
    expect(asked).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Wrong password[^]+Link: https:\/\/example.com/),
    });
    const first = parseEnv(read('.env'));
    expect(first).toMatchObject({ APP_MODE: 'production', MAIL_FROM: 'portal@example.com', BACKUP_DIR: 'copies' });
    expect(read('recovery-sheet.txt')).toMatch(/Bluestem Accounting[^]+BACKUP_DIR=\/.*copies/);
    expect(read('recovery-sheet.txt')).toContain(`MASTER_KEY=${first.MASTER_KEY}`);
    expect(asked.stdout).not.toContain(first.MASTER_KEY);
    for (const name of ['.env', 'recovery-sheet.txt']) expect(statSync(join(cwd, name)).mode & 0o777).toBe(0o600);
    expect(await runSql(data.env, 'select email, role from account')).toEqual([
      { email: 'owner@example.com', role: 'OWNER' },
    ]);

    expect((await runCli(['setup', '--trusted-proxies', '127.0.0.2'], {}, { cwd })).code).toBe(0);
    expect(parseEnv(read('.env'))).toEqual({ ...first, TRUSTED_PROXIES: '127.0.0.2' });

    // The database is now sealed with a key that a fresh .env would not have.
    writeFileSync(join(cwd, '.env'), read('.env').replace(/^MASTER_KEY=.*\n/m, ''));
    const keyless = await runCli(['setup', '--owner', 'owner@example.com'], {}, { cwd });
    expect([keyless.stderr, read('.env').includes('MASTER_KEY')]).toEqual([
      expect.stringMatching(/^The master key is wrong/),
      false,
    ]);
  },
);
