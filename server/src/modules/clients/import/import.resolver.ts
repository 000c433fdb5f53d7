import { Ctx, Mutation, Resolver } from 'type-graphql';
import { checkImportSize } from '#common/client-import';
import { postalAddress } from '#common/clients';
import { Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { OncePer, RunsEveryTime } from '../../../graphql/repeats';
import { refuseIf } from '../../../platform/refusal';
import { BulkRunPayload } from '../bulk/bulk.types';
import type { ImportService } from './import.service';
import {
  ClientImportInput,
  ClientImportPayload,
  ClientImportPreviewInput,
  ClientImportPreviewPayload,
  ClientImportStartInput,
} from './import.types';
import { digestOf } from './plan';
import { readClients } from './read-clients';
import { collect, unreadable } from './sheet';

/** The multipart parser reports the sender's faults as HTTP errors. */
async function receive({ file }: ClientImportPreviewInput): Promise<Buffer> {
  try {
    return await collect(await file);
  } catch (error) {
    if (!(error instanceof Error && 'status' in error)) throw error;
    if (error.status === 413) refuseIf(checkImportSize(Infinity));
    throw unreadable('The file did not arrive whole. Please choose it again.');
  }
}

@Resolver()
export class ImportResolver {
  constructor(private readonly services: { imports: ImportService }) {}

  @Needs('everyClient')
  @RunsEveryTime()
  @Mutation(() => ClientImportPreviewPayload, { description: 'Reads a file, as a multipart request. Changes nothing.' })
  async clientImportPreview(
    @Input(ClientImportPreviewInput) input: ClientImportPreviewInput,
  ): Promise<ClientImportPreviewPayload> {
    const plan = await this.services.imports.plan(await readClients(await receive(input), input.columns ?? []));
    const clients = plan.added.map(({ row, details }) => ({
      ...details,
      row,
      address: postalAddress(details) || null,
    }));
    return { ...plan, clients, digest: digestOf(plan) };
  }

  @Needs('everyClient')
  @OncePer<ClientImportStartInput>(({ requestId }, viewer) => `${viewer?.id} ${requestId}`)
  @Mutation(() => BulkRunPayload, { description: 'Takes the file again, and does what its preview showed, as a job.' })
  async clientImportStart(
    @Ctx('viewer') viewer: Viewer,
    @Input(ClientImportStartInput) input: ClientImportStartInput,
  ): Promise<BulkRunPayload> {
    const reading = await readClients(await receive(input), input.columns ?? []);
    return { runId: await this.services.imports.start(viewer, reading, input.digest, input) };
  }

  @Needs('everyClient')
  @Mutation(() => ClientImportPayload, { description: 'Invites each who has no account. Safe to repeat.' })
  async clientImport(
    @Ctx('viewer') viewer: Viewer,
    @Input(ClientImportInput) input: ClientImportInput,
  ): Promise<ClientImportPayload> {
    return this.services.imports.invite(viewer, input.clients);
  }
}
