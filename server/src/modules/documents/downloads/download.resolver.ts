import { Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import type { Viewer } from '../../../graphql/context';
import { DateTime } from '../../../graphql/scalars';
import type { NewFilesService } from './new-files.service';

@ObjectType('FilesToDownload')
class FilesToDownload {
  @Field(() => Int)
  count!: number;

  @Field(() => DateTime, { nullable: true })
  lastDownloadAt!: Date | null;
}

@Resolver()
export class DownloadResolver {
  constructor(private readonly services: { newFiles: NewFilesService }) {}

  @AdminOnly()
  @Query(() => FilesToDownload, { description: 'What /files/new.zip would give the viewer.' })
  async filesToDownload(@Ctx('viewer') viewer: Viewer): Promise<FilesToDownload> {
    const { newFiles } = this.services;
    return { count: await newFiles.count(viewer), lastDownloadAt: await newFiles.lastAt(viewer) };
  }
}
