import { createMigratedData, runSql } from './database';
import { insertClient } from './inserted-people';
import { signInAdmin, testSettings } from './people';
import { startServerProcess } from './server-process';
import { startMailbox } from './smtp';

/** The production build, with its own database and SMTP server. */
export async function startSite(settings: Record<string, string> = {}) {
  const mailbox = await startMailbox();
  const data = await createMigratedData();
  const env = { ...testSettings(mailbox), ...data.env, ...settings };
  const server = await startServerProcess(env);
  const admin = await signInAdmin(server.url);
  const app = { url: server.url, now: () => new Date(), sql: runSql.bind(null, data.env) };
  return {
    ...app,
    env,
    mailbox,
    server,
    /** Signed in over the API, for arranging and checking. */
    admin,
    newClient: (details?: object, role?: string) => insertClient(app, details, role),
    async stop() {
      // A polite stop waits ten seconds for any connection that a page opened and never used.
      await server.stop('SIGKILL');
      await mailbox.stop();
      await data.remove();
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;

/** The calculator's code, which the server printed when it started. */
export const trialCode = (site: Site) => /Calculator access code: (\w+)/.exec(site.server.output.stdout)![1]!;
