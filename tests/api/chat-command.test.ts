import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firm } from '#common/firm';
import { runCli } from '../support/server-process';

test('the ask command prints only its lines of JSON, and needs no database', async () => {
  const DATA_DIR = join(tmpdir(), `ask-${process.pid}`);
  const questions = ['how much is Pro', 'is there parking?', 'hello', 'Thanks again, bye', ''];
  const { code, stdout } = await runCli(['ask', ...questions], { DATA_DIR });
  expect(code).toBe(0);
  const lines = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map(({ question }) => question)).toEqual(questions);
  expect(lines).toMatchObject([
    { answer: expect.stringContaining(`${firm.siteUrl}/pricing`), answered: true, suggestions: [], ended: false },
    { answer: expect.stringContaining(firm.phone.display), answered: false, ended: false },
    { suggestions: expect.arrayContaining(['How much does it cost?']), ended: false },
    { suggestions: [], ended: true },
    { answer: 'Please type a message.', answered: false },
  ]);
  expect(existsSync(DATA_DIR)).toBe(false);
});
