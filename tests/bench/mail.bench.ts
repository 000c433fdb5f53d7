import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { ApiClient } from '../support/api-client';
import { CLIENTS_FOR_LOGINS } from '../support/inserted-people';
import { sendRequest } from '../support/requests';
import { waitFor } from '../support/wait';
import type { Row } from './run';
import { earlierRelease } from './support/earlier-release';
import type { Stage } from './support/stage';

const CLIENTS = 300;
const PATIENCE_MS = 600_000;

/** A request goes to 300 clients. Once all of its mail is queued, one of them asks for a password reset. */
async function measure(stage: Stage, cli?: string) {
  const settings = await stage.data();
  const { admin, mailbox, url } = await stage.app(settings, cli);
  const db = new pg.Client(settings.DATABASE_URL);
  await db.connect();
  stage.add(() => db.end());
  const ids = Array.from({ length: CLIENTS }, () => randomUUID());
  const [adminColumn, notAdmin] = cli ? ['is_admin', 'false'] : ['role', 'null'];
  await db.query(
    `insert into account (id, email, ${adminColumn}, is_demo, search_text, created_at, updated_at, accepted_at)
     select id, id || '@example.com', ${notAdmin}, false, '', now(), now(), now() from unnest($1::uuid[]) id`,
    [ids],
  );
  if (!cli) await db.query(CLIENTS_FOR_LOGINS);

  const started = performance.now();
  await sendRequest(admin, ids);
  const queued = async () => (await db.query('select count(*)::int from mail')).rows[0].count === CLIENTS;
  await waitFor('the mail to be queued', queued, PATIENCE_MS);
  const ahead = CLIENTS - mailbox.received.length;
  await new ApiClient(url).mutate('passwordResetRequest', { email: `${ids[0]}@example.com` });
  await waitFor('the mail', () => mailbox.received.length > CLIENTS, PATIENCE_MS);
  const seconds = (performance.now() - started) / 1000;
  const overtaken = CLIENTS - mailbox.received.findIndex(({ subject }) => subject!.startsWith('Reset'));
  return { seconds, ahead, overtaken, connections: mailbox.greetings.size };
}

export async function run(stage: Stage): Promise<Row[]> {
  const before = await measure(stage, earlierRelease('0.1.0'));
  const now = await measure(stage);
  const ratio = before.seconds / now.seconds;
  const describe = ({ seconds, connections }: typeof now) => `${seconds.toFixed(1)} s and ${connections} connections`;
  return [
    {
      name: `Mail to ${CLIENTS} clients`,
      value: `${ratio.toFixed(1)} times as fast as 0.1.0: ${describe(now)}, beside ${describe(before)}`,
      target: '4 times',
      met: ratio >= 4,
    },
    {
      name: 'A password reset behind it',
      value: `overtook ${now.overtaken} of the ${now.ahead} mails that were waiting (0.1.0: ${before.overtaken} of ${before.ahead})`,
      target: 'most of them',
      met: now.overtaken > now.ahead / 2,
    },
  ];
}
