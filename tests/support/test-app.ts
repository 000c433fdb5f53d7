import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { Overrides } from '../../server/src/main';
import { type Config, readConfig } from '../../server/src/platform/config';
import { createLog } from '../../server/src/platform/log';
import { type RunningServer, startServer } from '../../server/src/server';
import { ApiClient } from './api-client';
import { createMigratedData, type TestData } from './database';
import { insertClient, insertSession } from './inserted-people';
import { reportSecondConnections } from './one-connection';
import { DEMO_ADMIN, DEMO_PASSWORD, enrolClient, testSettings } from './people';
import { type Mailbox, startMailbox } from './smtp';

type Settings = Record<string, string | undefined>;

const realNow = Date.now;

/** The real app in this process, on its own database and SMTP server, with a clock that tests can move. */
export class TestApp {
  server!: RunningServer;
  mailbox!: Mailbox;
  data!: TestData;
  /** Everything logged since the test began. A test that expects an error takes it with `takeErrors`. */
  logged: any[] = [];
  private aheadMs = 0;

  constructor(
    private readonly settings: Settings = {},
    private readonly overrides: Overrides = {},
  ) {}

  async start() {
    // rate-limiter-flexible reads the time for itself.
    Date.now = () => realNow() + this.aheadMs;
    this.mailbox = await startMailbox();
    this.data = await createMigratedData();
    await this.restart();
  }

  /**
   * Starts the app again on the same data. Its port changes, so people must be fetched again.
   * `forced` skips the settings' checks, which is how production mode can run on the embedded database.
   */
  async restart(changes: Settings = {}, forced: Partial<Config> = {}) {
    await this.server?.stop();
    const config = readConfig({ ...testSettings(this.mailbox), ...this.data.env, ...this.settings, ...changes });
    const log = createLog('debug', { write: (line) => this.logged.push(JSON.parse(line)) });
    this.server = await startServer(
      { ...config, ...forced },
      { clock: { now: () => this.now() }, log, ...this.overrides },
    );
    reportSecondConnections(this.server.platform);
  }

  async stop() {
    await this.server?.stop();
    await this.mailbox?.stop();
    await this.data?.remove();
    Date.now = realNow;
  }

  now = () => new Date(realNow() + this.aheadMs);
  /** Access tokens last 15 minutes, so after a longer move, sign in again. */
  advance = (ms: number) => void (this.aheadMs += ms);

  get url() {
    return this.server.url;
  }

  get appUrl() {
    return this.server.platform.appUrl;
  }

  visitor = () => new ApiClient(this.url);
  admin = () => insertSession(this, DEMO_ADMIN, DEMO_PASSWORD);
  client = (details?: object) => insertClient(this, details);
  staff = (role: string, details?: object) => insertClient(this, { lastName: 'Colleague', ...details }, role);
  /** Slower than `client`, and with the mail and the log entries of a real invitation and sign-in. */
  invitedClient = async (details?: object) => enrolClient(await this.admin(), this.mailbox, details);

  sql = async (text: string, values: unknown[] = []) => (await this.server.platform.db.query(text, values)).rows;

  takeErrors() {
    const errors = this.logged.filter((entry) => entry.level === 'error');
    this.logged = this.logged.filter((entry) => entry.level !== 'error');
    return errors;
  }
}

/** One app for the whole test file. An error in its log fails the test that caused it. */
export function useTestApp(settings?: Settings, overrides?: Overrides) {
  const app = new TestApp(settings, overrides);
  beforeAll(() => app.start());
  afterAll(() => app.stop());
  afterEach(() => {
    const errors = app.takeErrors();
    app.logged = [];
    expect(errors, errors[0]?.err?.message ?? errors[0]?.msg).toEqual([]);
  });
  return app;
}
