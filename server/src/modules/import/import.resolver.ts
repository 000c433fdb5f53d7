import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { checkImportSize } from '#common/client-import';
import { AdminOnly } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import { RunsEveryTime } from '../../graphql/repeats';
import { refuseIf } from '../../platform/refusal';
import type { ImportService } from './import.service';
import {
  ClientImportInput,
  ClientImportPayload,
  ClientImportPreviewInput,
  ClientImportPreviewPayload,
} from './import.types';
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

  @AdminOnly()
  @RunsEveryTime()
  @Mutation(() => ClientImportPreviewPayload, { description: 'Reads a file, as a multipart request. Changes nothing.' })
  async clientImportPreview(
    @Arg('input', () => ClientImportPreviewInput) input: ClientImportPreviewInput,
  ): Promise<ClientImportPreviewPayload> {
    const reading = await readClients(await receive(input));
    return { ...(await this.services.imports.withoutKnown(reading)), userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => ClientImportPayload, { description: 'Invites each who has no account. Safe to repeat.' })
  async clientImport(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => ClientImportInput) input: ClientImportInput,
  ): Promise<ClientImportPayload> {
    return { ...(await this.services.imports.invite(viewer, input.clients)), userErrors: [] };
  }
}
