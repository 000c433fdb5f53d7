import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContextOptions, chromium } from '@playwright/test';
import { startPostgres } from '../../../server/tools/postgres.mjs';
import { Teardown } from '../../../server/src/platform/teardown';
import { CHROME_FLAGS } from '../../support/chrome-flags';
import { createTestData } from '../../support/database';
import { enrolClient, signInAdmin, testSettings } from '../../support/people';
import { startServerProcess } from '../../support/server-process';
import { startMailbox } from '../../support/smtp';
import { startSqlTap } from '../../support/sql-tap';

/** Starts what one benchmark needs, all on loopback. The runner stops all of it afterwards. */
export class Stage extends Teardown {
  private postgresUrl = process.env.TEST_DATABASE_URL;

  /** A server that flushes to disk, as production's does. */
  async postgres() {
    if (this.postgresUrl) return this.postgresUrl;
    const { url, stop } = await startPostgres();
    this.add(stop);
    return (this.postgresUrl = url);
  }

  /** An empty data folder and database. */
  async data(embedded = false) {
    const data = await createTestData(embedded ? '' : await this.postgres());
    this.add(data.remove);
    return data.env;
  }

  /** The production build, or that of an earlier release. Rate limits are counted, with their ceilings raised. */
  async app(settings: Record<string, string>, cli?: string) {
    const mailbox = await startMailbox();
    this.add(mailbox.stop);
    const server = await startServerProcess(
      { ...testSettings(mailbox), RATE_LIMIT_SCALE: '100000', ...settings },
      cli,
      [],
    );
    this.add(async () => void (await server.stop()));
    const admin = await signInAdmin(server.url);
    return { ...server, mailbox, admin, newClient: () => enrolClient(admin, mailbox) };
  }

  /** The same, with what it sends to PostgreSQL overheard. That costs time, so it is for counting and not for timing. */
  async tappedApp(settings: Record<string, string>) {
    const tap = await startSqlTap(settings.DATABASE_URL!);
    this.add(tap.stop);
    return { ...(await this.app({ ...settings, DATABASE_URL: tap.url })), statementsDuring: tap.during };
  }

  async folder() {
    const path = await mkdtemp(join(tmpdir(), 'qs-bench-'));
    this.add(() => rm(path, { recursive: true, force: true }));
    return path;
  }

  /** One of the servers in `peers`, in a process of its own as the app is. Returns its address. */
  async peer(name: string, settings: object) {
    const child = fork(new URL(`../peers/${name}.mjs`, import.meta.url), { execArgv: [] });
    this.add(() => void child.kill());
    child.send(settings);
    return `http://127.0.0.1:${(await once(child, 'message'))[0]}`;
  }

  /** A profile on disk, because a private one keeps its databases and caches in memory. */
  async browser(options: BrowserContextOptions = {}) {
    const launch = { executablePath: process.env.CHROME_PATH, args: CHROME_FLAGS };
    const context = await chromium.launchPersistentContext(await this.folder(), { ...launch, ...options });
    this.add(() => context.close());
    return context;
  }
}
