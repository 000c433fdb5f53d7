import 'reflect-metadata';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { type Config, readConfig } from './platform/config';
import { StartupError } from './platform/errors';
import { Refusal } from './platform/refusal';

// Two levels up is the package's root from both server/src and dist/server.
const builtClient = fileURLToPath(new URL('../../dist/client', import.meta.url));
const isBuilt = existsSync(new URL('../../dist/pages/shell.json', import.meta.url));

const EXIT_CODES = 'Exit codes: 0 for success, 1 for a failure, 2 for a command that was not understood.';

function config(): Config {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return readConfig(process.env);
}

// Each command is loaded when it runs, so that help and a bad setting answer at once.
const program = new Command(manifest.name)
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('after', `\nSettings come from the environment and .env: see docs/configuration.md.\n${EXIT_CODES}`)
  .exitOverride();

program
  .command('setup')
  .description('ask a few questions, test the answers, write .env and a recovery sheet, and invite the first owner')
  .option('--mode <mode>', 'production or trial')
  .option('--name <name>', "the firm's name")
  .option('--owner <email>', 'whom to invite as the owner')
  .option('--url <url>', 'where people reach the site')
  .option('--trusted-proxies <addresses>', 'the proxy that handles https')
  .option('--database-url <url>', 'postgresql://user:password@host:5432/database')
  .option('--smtp-url <url>', 'smtp://user:password@host:587')
  .option('--mail-from <email>', 'the address that mail comes from')
  .option('--backup-dir <folder>', 'where backups go')
  .option('--keep-trial <answer>', "yes or no: whether to copy a trial's data into the new database")
  .option('-y, --yes', 'ask nothing, and take the usual answer where no flag gives one')
  .action(async (flags: object) => (await import('./commands/setup')).setup(flags));

program
  .command('start')
  .description('serve the website, the portal and the API')
  .action(async () => {
    const settings = config();
    await (await import('./commands/start')).start(settings, isBuilt ? builtClient : undefined);
  });

program
  .command('doctor')
  .description('check each configured service, and list sample details that are left')
  .action(async () => {
    const settings = config();
    await (await import('./commands/doctor')).doctor(settings);
  });

program
  .command('ask')
  .description("print the chat assistant's answer to each question, as a line of JSON")
  .argument('<questions...>')
  .action(async (questions: string[]) => (await import('./commands/ask')).ask(config(), questions));

program
  .command('reset-second-factor')
  .description("turn off an account's two-step sign-in, remove its password, and print a link to choose a new one")
  .argument('<email>')
  .action(async (email: string) => (await import('./commands/two-step')).resetTwoStep(config(), email));

const admin = program.command('admin').description('manage administrators');
admin
  .command('invite')
  .description('invite an administrator, and print the link')
  .argument('<email>')
  .action(async (email: string) => (await import('./commands/admin')).inviteAdmin(config(), email));

program
  .command('clients')
  .description('manage clients')
  .command('import')
  .description('add and invite the clients in a CSV or XLSX file, and print them and the skipped rows as JSON')
  .argument('<file>')
  .option('--dry-run', 'only read the file')
  .option('--no-invite', 'mail nobody')
  .option('--households', 'make the households that it proposes')
  .action(async (file: string, flags: { dryRun?: boolean; invite: boolean; households?: boolean }) => {
    const { importClients, previewImport } = await import('./commands/clients');
    await (flags.dryRun ? previewImport(file) : importClients(config(), file, flags));
  });

program
  .command('backup')
  .description('write the database and every stored file to one encrypted archive')
  .argument('<file>')
  .action(async (file: string) => (await import('./commands/backup')).backup(config(), file));

program
  .command('restore')
  .description('load an archive, or the newest backup in a folder, into an empty installation')
  .argument('<file>')
  .action(async (file: string) => (await import('./commands/restore')).restore(config(), file));

const backups = program.command('backups').description('the backups that the app takes by itself');
backups
  .command('list')
  .description('show those in BACKUP_DIR or the backup bucket, and the key that each needs')
  .action(async () => (await import('./commands/backups')).list(config()));
backups
  .command('restore')
  .description('load one into an empty installation')
  .argument('[name]', 'the newest, if none is named')
  .action(async (name?: string) => (await import('./commands/restore')).restoreFromSeries(config(), name));

program
  .command('verify')
  .description('check every stored file against its hash')
  .action(async () => (await import('./commands/verify')).verify(config()));

const key = program.command('key').description('manage master keys');
key
  .command('list')
  .description('show the id of each master key, and how much it seals')
  .action(async () => (await import('./commands/key')).listKeys(config()));
key
  .command('rotate')
  .description('seal everything again under MASTER_KEY, so that the old keys can be retired')
  .action(async () => (await import('./commands/key')).rotate(config()));

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed the help, the version or its complaint.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof StartupError || error instanceof Refusal) {
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 1;
  } else throw error;
}
// PGlite leaves a timer running after it closes. The empty write waits for what was printed to reach a pipe.
process.stdout.write('', () => process.exit());
