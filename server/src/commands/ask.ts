import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageProblem, sanitise } from '#common/chat/rules';
import { adoptSettings, firm } from '#common/firm/current';
import { Assistant, asSettingsStand, shippedAnswers } from '../modules/website';
import { systemClock } from '../platform/clock';
import type { Config } from '../platform/config';
import { errorMessage } from '../platform/errors';
import { createLog } from '../platform/log';
import { print } from './print';

/** It makes no database, and answers without one that is out of reach. */
async function adoptStoredSettings(config: Config): Promise<void> {
  if (!config.databaseUrl && !existsSync(join(config.dataDir, 'database'))) return;
  try {
    const [{ withStores }, { readSettings }] = await Promise.all([import('../main'), import('../modules/firm')]);
    adoptSettings(await withStores(config, ({ db }) => readSettings(db, config)));
  } catch (error) {
    process.stderr.write(
      `The firm's settings could not be read, so the starting ones are used: ${errorMessage(error)}\n`,
    );
  }
}

/** Each question is its own conversation. It knows the firm's settings, and only the answers that ship. */
export async function ask(config: Config, questions: string[]): Promise<void> {
  await adoptStoredSettings(config);
  const needs = { config, appUrl: config.appUrl ?? firm.siteUrl, clock: systemClock, log: createLog(config.logLevel) };
  const answers = shippedAnswers.map(asSettingsStand);
  const assistant = new Assistant(needs, async () => answers);
  for (const question of questions) {
    const message = sanitise(question);
    const problem = messageProblem(message);
    const { text, answered, suggestions, ended } = problem
      ? { text: problem.message, answered: false, suggestions: [], ended: false }
      : await assistant.answer(message, []);
    print(JSON.stringify({ question, answer: text, answered, suggestions, ended }));
  }
}
