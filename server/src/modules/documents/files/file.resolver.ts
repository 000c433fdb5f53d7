import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { uploadLimits } from '#common/limits';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Filter, Id, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import { loadClient } from '../../clients';
import { AccountType } from '../../identity';
import type { ClientFile } from './file.entity';
import type { FileService } from './file.service';
import type { FilingService } from './filing.service';
import {
  ClientFileConnection,
  ClientFileType,
  FileDeleteInput,
  FileFilter,
  FilePayload,
  FileReviewInput,
  FileReviewPayload,
  FileUpdateInput,
  StorageUse,
} from './file.types';

@Resolver(() => ClientFileType)
export class FileResolver {
  constructor(private readonly services: { files: FileService; filing: FilingService }) {}

  @FieldResolver(() => AccountType)
  owner(@Root() { owner }: ClientFile): Promise<AccountType> {
    return loadClient(owner);
  }

  @FieldResolver(() => ID)
  clientId(@Root() { owner }: ClientFile): string {
    return owner.id;
  }

  @FieldResolver(() => String, {
    description: "The name that it was sent with. For the firm's own files, only staff are told.",
  })
  originalName(@Root() { originalName, name, fromFirm }: ClientFile, @Ctx('viewer') viewer: Viewer): string {
    return ((viewer.isAdmin || !fromFirm) && originalName) || name;
  }

  @SignedIn()
  @Query(() => ClientFileConnection, {
    description: 'Those of every client that the viewer sees. Newest first.',
  })
  files(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(FileFilter) filter?: FileFilter | null,
  ): Promise<Page<ClientFileType>> {
    return this.services.files.list(viewer, filter ?? {}, page);
  }

  @SignedIn()
  @Query(() => ClientFileType, { nullable: true })
  file(@Ctx('viewer') viewer: Viewer, @Id() id: string): Promise<ClientFileType | null> {
    return this.services.files.find(viewer, id);
  }

  @SignedIn()
  @Query(() => StorageUse, { description: "One client's. Left out, the viewer's own." })
  async storage(
    @Ctx('viewer') viewer: Viewer,
    @Arg('clientId', () => ID, { nullable: true }) clientId?: string | null,
  ): Promise<StorageUse> {
    return { usedBytes: await this.services.files.usedBy(viewer, clientId), quotaBytes: uploadLimits.quotaBytes };
  }

  @AdminOnly()
  @Mutation(() => FileReviewPayload)
  fileReview(
    @Ctx('viewer') viewer: Viewer,
    @Input(FileReviewInput) { ids, reviewed }: FileReviewInput,
  ): Promise<FileReviewPayload> {
    return this.services.files.review(viewer, ids, reviewed);
  }

  @AdminOnly()
  @Mutation(() => FilePayload, { description: 'Renames, refiles or moves a file. Its bytes never change.' })
  async fileUpdate(
    @Ctx('viewer') viewer: Viewer,
    @Input(FileUpdateInput) input: FileUpdateInput,
  ): Promise<FilePayload> {
    return { file: await this.services.filing.update(viewer, input) };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Erases a file for good, whoever sent it.' })
  fileDelete(@Ctx('viewer') viewer: Viewer, @Input(FileDeleteInput) input: FileDeleteInput): Promise<void> {
    return this.services.files.delete(viewer, input);
  }

  @SignedIn()
  @Mutation(() => Payload, {
    description:
      "Erases one of the viewer's own files, unless staff have reviewed it. Staff can also erase a file from the firm.",
  })
  fileWithdraw(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.files.withdraw(viewer, id);
  }
}
