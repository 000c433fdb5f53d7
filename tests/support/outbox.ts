import type { ApiClient } from './api-client';
import { refuseWith } from './smtp';
import type { TestApp } from './test-app';
import { waitFor } from './wait';

/** Makes the mail server keep everyone waiting at one step, until the function that this returns is called. */
export function hang(app: TestApp, step: 'connect' | 'to' | 'data', only?: string) {
  const { promise, resolve } = withResolvers();
  const reached = withResolvers();
  app.mailbox.steps[step] = (argument) => {
    if (only && ![argument, argument?.recipients?.[0]].includes(only)) return undefined;
    reached.resolve();
    return promise;
  };
  const recover = () => {
    delete app.mailbox.steps[step];
    resolve();
  };
  return { recover, reached: reached.promise };
}

function withResolvers() {
  let resolve!: () => void;
  const promise = new Promise<void>((settle) => (resolve = settle));
  return { promise, resolve };
}

export const mailServerDown = (app: TestApp) => void (app.mailbox.steps.from = refuseWith('421 4.3.2 Try again later'));

/** Waits until nothing is waiting or in hand. It skips the waits between tries, and changes nothing else. */
export const outboxSettled = (app: TestApp) =>
  waitFor('the outbox to empty', async () => {
    await app.sql("update mail set next_try_at = created_at where status = 'waiting' and next_try_at > created_at");
    await app.sql("update mail_pause set until = 'epoch' where cause = 'server'");
    const { platform, services } = app.server;
    await platform.db.transaction(async (tx) => services.mail.wakeAfter(tx));
    return (await app.sql("select from mail where status = 'waiting' or claimed_until is not null")).length === 0;
  });

export function mailServerBack(app: TestApp) {
  for (const step of Object.keys(app.mailbox.steps)) delete app.mailbox.steps[step as 'from'];
  return outboxSettled(app);
}

export const subjectsAt = (app: TestApp, address: string) => app.mailbox.to(address).map(({ subject }) => subject);

/** What staff see of the mail that is now addressed here, oldest first. */
export async function mailLog(admin: ApiClient, address: string) {
  const { mails } = await admin.query('{ mails(first: 100) { nodes { id recipient subject status lastError } } }');
  return mails.nodes.filter(({ recipient }: any) => recipient === address).toReversed();
}
