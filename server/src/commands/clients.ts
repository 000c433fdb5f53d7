import { createReadStream } from 'node:fs';
import { describeChange } from '#common/edits';
import { displayName } from '#common/text';
import {
  collect,
  NO_HEADINGS,
  type Plan,
  planImport,
  readClients,
  type Reading,
  reasonFor,
  stepsOf,
} from '../modules/clients';
import type { Config } from '../platform/config';
import { errorMessage, StartupError } from '../platform/errors';
import { Refusal } from '../platform/refusal';
import { print } from './print';

type Report = Pick<Plan, 'columns' | 'note' | 'skipped' | 'warnings'> & {
  added: Reading['clients'];
  updated?: Plan['updated'];
  households: { names: string[] }[];
  failures?: { who: string; reason: string }[];
};

async function read(path: string): Promise<Reading> {
  const bytes = await collect(createReadStream(path)).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new StartupError(`Cannot read ${path}: ${errorMessage(error)}.`);
  });
  const reading = await readClients(bytes);
  if (!reading.isUnderstood) throw new StartupError(NO_HEADINGS);
  return reading;
}

const withoutEmpty = (values: Record<string, { length: number } | null | undefined>): object =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value?.length));

function report({ added, updated, households, skipped, warnings, failures, columns, note }: Report): void {
  if (note) process.stderr.write(`${note}\n`);
  const clients = added.map(({ details: { email, firstName, lastName, companyName, phone, ...more }, statedKind }) => {
    return { email, firstName, lastName, companyName, phone, ...withoutEmpty({ ...more, kind: statedKind }) };
  });
  const rest = withoutEmpty({
    updated: updated?.map(({ row, name, changes }) => ({ row, name, changes: changes.map(describeChange) })),
    households: households.map(({ names }) => names),
    unusedColumns: columns.flatMap(({ field, heading }) => (field ? [] : heading)),
    warnings,
    failures,
  });
  print(JSON.stringify({ clients, skipped: skipped.map(({ row, reason }) => ({ row, reason })), ...rest }, null, 2));
}

/** Reads no setting and opens no database, so it cannot tell who is already a client. */
export async function previewImport(path: string): Promise<void> {
  const { clients, households, ...reading } = await read(path);
  report({
    ...reading,
    added: clients,
    households: households.map(({ members }) => ({ names: members.map(({ details }) => displayName(details)) })),
    warnings: clients.flatMap(({ row, warnings }) => warnings.map((message) => ({ row, message }))),
  });
}

export async function importClients(
  config: Config,
  path: string,
  flags: { invite: boolean; households?: boolean },
): Promise<void> {
  const reading = await read(path);
  const { withCore } = await import('../main');
  await withCore(config, async ({ services, platform: { db, clock } }) => {
    await services.bulk.refuseIfImporting();
    const plan = planImport(reading, await services.imports.standing());
    const householdRows = flags.households ? plan.households.map(({ row }) => row) : [];
    const steps = stepsOf(plan, { invite: flags.invite, update: true, householdRows });
    const failures: NonNullable<Report['failures']> = [];
    const began = clock.now();
    for (const [index, step] of steps.entries()) {
      await db
        .transaction((tx) => services.bulkSteps.take(tx, null, step, began))
        .catch((error: unknown) => failures.push({ who: step.who, reason: reasonFor(error) }));
      if ((index + 1) % 100 === 0) process.stderr.write(`Step ${index + 1} of ${steps.length}\n`);
    }
    report({ ...plan, failures });
    if (plan.households.length > householdRows.length) {
      process.stderr.write('The households are only proposed. To make them, run this again with --households.\n');
    }
  });
  const mail = config.smtpUrl ? 'The running app sends the queued mail.' : 'No SMTP_URL is set, so no mail is sent.';
  if (flags.invite) process.stderr.write(`${mail}\n`);
}
