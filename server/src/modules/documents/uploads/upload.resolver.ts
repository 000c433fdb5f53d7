import { Ctx, Mutation, Resolver } from 'type-graphql';
import { SignedIn } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { readChunk } from '../../../graphql/incoming-chunk';
import { RunsEveryTime } from '../../../graphql/repeats';
import { Refusal } from '../../../platform/refusal';
import type { DiscardService } from './discard.service';
import type { UploadService } from './upload.service';
import { FileUploadCancelInput, FileUploadCancelPayload, FileUploadInput, FileUploadPayload } from './upload.types';

@Resolver()
export class UploadResolver {
  constructor(private readonly services: { uploads: UploadService; discards: DiscardService }) {}

  @SignedIn()
  @RunsEveryTime()
  @Mutation(() => FileUploadPayload, { description: 'Sends one chunk, as a multipart request. Safe to repeat.' })
  async fileUpload(
    @Input(FileUploadInput) input: FileUploadInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<FileUploadPayload> {
    try {
      return await this.services.uploads.receive(viewer, input, (room) => readChunk(input.chunk, room));
    } catch (error) {
      if (error instanceof Refusal) return { receivedBytes: 0, userErrors: error.problems };
      throw error;
    }
  }

  @SignedIn()
  @Mutation(() => FileUploadCancelPayload, { description: 'Drops an unfinished upload and frees its room.' })
  async fileUploadCancel(
    @Input(FileUploadCancelInput) input: FileUploadCancelInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<FileUploadCancelPayload> {
    await this.services.discards.cancel(viewer, input);
    return { file: (await this.services.uploads.arrived(viewer, input.uploadId)) ?? undefined };
  }
}
