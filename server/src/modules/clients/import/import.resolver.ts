import { Ctx, Mutation, Resolver } from 'type-graphql';
import { checkImportSize } from '#common/client-import';
import { Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { OncePer, RunsEveryTime } from '../../../graphql/repeats';
import { refuseIf } from '../../../platform/refusal';
import { BulkRunPayload } from '../bulk/bulk.types';
import type { List } from './client-lists.thread';
import type { ImportService } from './import.service';
import {
  ClientImportInput,
  ClientImportPayload,
  ClientImportPreviewInput,
  ClientImportPreviewPayload,
  ClientImportStartInput,
} from './import.types';
import { collect, unreadable } from './sheet';

/** The multipart parser reports the sender's faults as HTTP errors. */
async function receive({ file, columns }: ClientImportPreviewInput): Promise<List> {
  try {
    return { bytes: await collect(await file), columns: columns ?? [] };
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
    return this.services.imports.preview(await receive(input));
  }

  @Needs('everyClient')
  @OncePer<ClientImportStartInput>(({ requestId }, viewer) => `${viewer?.id} ${requestId}`)
  @Mutation(() => BulkRunPayload, { description: 'Takes the file again, and does what its preview showed, as a job.' })
  async clientImportStart(
    @Ctx('viewer') viewer: Viewer,
    @Input(ClientImportStartInput) input: ClientImportStartInput,
  ): Promise<BulkRunPayload> {
    const { digest, invite, update, householdRows } = input;
    const choices = { invite, update, householdRows };
    return { runId: await this.services.imports.start(viewer, await receive(input), digest, choices) };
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
