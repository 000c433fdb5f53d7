import { createReadStream } from 'node:fs';
import { collect, readClients, type Reading } from '../modules/clients';
import type { Config } from '../platform/config';
import { errorMessage, StartupError } from '../platform/errors';
import { Refusal } from '../platform/refusal';
import { print } from './print';

async function read(path: string): Promise<Reading> {
  const bytes = await collect(createReadStream(path)).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new StartupError(`Cannot read ${path}: ${errorMessage(error)}.`);
  });
  return readClients(bytes);
}

function report({ clients, skipped, note }: Reading): void {
  if (note) process.stderr.write(`${note}\n`);
  print(JSON.stringify({ clients: clients.map(({ row: _row, ...client }) => client), skipped }, null, 2));
}

/** Reads no setting and opens no database, so it cannot tell who is already a client. */
export async function previewImport(path: string): Promise<void> {
  report(await read(path));
}

export async function importClients(config: Config, path: string): Promise<void> {
  const reading = await read(path);
  const { withCore } = await import('../main');
  await withCore(config, async ({ services }) => {
    const fresh = await services.imports.withoutKnown(reading);
    for (const [index, client] of fresh.clients.entries()) {
      await services.imports.inviteIfUnknown(null, client);
      if ((index + 1) % 100 === 0) process.stderr.write(`Invited ${index + 1} of ${fresh.clients.length}\n`);
    }
    report(fresh);
  });
  const mail = config.smtpUrl ? 'The running app sends the queued mail.' : 'No SMTP_URL is set, so no mail is sent.';
  process.stderr.write(`${mail}\n`);
}
