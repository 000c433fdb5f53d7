import { firm } from '#common/firm/current';
import { DEMO_ACCOUNTS } from '../modules/identity';
import type { Config } from '../platform/config';
import { sampleLogins } from '../samples/add-samples';
import { type RunningServer, startServer } from '../server';
import { print } from './print';

async function welcome({ platform, services, url }: RunningServer): Promise<string[]> {
  const { config, secrets, appUrl } = platform;
  const lines = [`${firm.name} is running at ${url}`, `Client portal: ${appUrl}/client-portal`];
  if (config.mode === 'production') return lines;
  const password = config.secrets.demoPassword === undefined ? secrets.demoPassword : '(the one in DEMO_PASSWORD)';
  return [
    ...lines,
    '',
    'Trial accounts',
    ...DEMO_ACCOUNTS.map(({ email }) => `  ${email.padEnd(20)}password: ${password}`),
    ...(await sampleLogins(platform)).map(([email, who]) => `  ${email}, ${who}, has the same password`),
    '',
    ...(config.features.calculator ? [`Calculator access code: ${await services.accessCodes.trialCode()}`, ''] : []),
    ...(config.smtpUrl ? [] : ['No SMTP_URL is set, so no mail is sent. Read it under Admin Panel, Mail.']),
    `Data is kept in ${config.dataDir}. Press Ctrl+C to stop.`,
  ];
}

export async function start(config: Config, clientDir: string | undefined): Promise<void> {
  const server = await startServer(config, { clientDir, onProgress: (step) => print(`${step}...`) });
  const { log } = server.platform;
  // pg-boss leaves some of its own promises unwatched, and a database outage must not end the process.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  print('', ...(await welcome(server)), '');

  // npm passes on the Ctrl+C that the terminal has already sent, so a second signal must not cut the first one short.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await server.stop();
}
