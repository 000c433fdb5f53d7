import 'reflect-metadata';
import { createApp } from './app';
import { inTurn } from './db/connection';
import { listen } from './http/listen';
import { claimData, type Core, openCore, type Overrides } from './main';
import { type Config, listeningUrl } from './platform/config';
import { StartupError } from './platform/errors';
import { noteKeyInUse } from './platform/keys/rotation';
import { Teardown } from './platform/teardown';
import { addSamples } from './samples/add-samples';
import { runTimedTasks } from './timed-tasks';

export interface RunningServer extends Core {
  /** Where it listens, which behind a proxy is not where people reach it. */
  url: string;
  stop(): Promise<void>;
}

interface ServerOptions extends Overrides {
  clientDir?: string;
  onProgress?: (step: string) => void;
}

export async function startServer(config: Config, options: ServerOptions = {}): Promise<RunningServer> {
  const teardown = new Teardown();
  try {
    const claim = await claimData(config, teardown);
    if (claim && 'runningAt' in claim) {
      throw new StartupError(
        `The data folder ${config.dataDir} is in use by the app at ${claim.runningAt}. Stop that, or set another DATA_DIR.`,
      );
    }
    const listener = await listen(config.host, config.port);
    teardown.add(listener.close);
    const url = listeningUrl(config.host, listener.port);
    const appUrl = config.appUrl ?? url;

    options.onProgress?.('Opening the database');
    const core = await openCore(config, teardown, { ...options, claim, appUrl, working: true });
    await noteKeyInUse(core.platform);
    for (const part of core.parts) await part.start?.();
    if (config.sampleData) await inTurn(core.platform.db, () => addSamples(core.platform));
    teardown.add(() => core.services.mail.stop());
    await core.services.mail.start(() => runTimedTasks(core));
    listener.serve(await createApp(core, options.clientDir));
    // Again, so that requests drain before the database closes under them.
    teardown.add(listener.close);
    claim?.announce(appUrl);
    return { ...core, url, stop: () => teardown.run() };
  } catch (error) {
    await teardown.run();
    throw error;
  }
}
