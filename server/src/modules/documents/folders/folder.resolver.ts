import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import type { Viewer } from '../../../graphql/context';
import { AccountType } from '../../identity';
import type { FolderService } from './folder.service';

@Resolver()
export class FolderResolver {
  constructor(private readonly services: { folders: FolderService }) {}

  @AdminOnly()
  @Query(() => [AccountType], {
    nullable: 'items',
    description: 'For each name, the one client that it plainly means, or null.',
  })
  folderClients(
    @Ctx('viewer') viewer: Viewer,
    @Arg('names', () => [String]) names: string[],
  ): Promise<(AccountType | null)[]> {
    return this.services.folders.match(viewer, names);
  }
}
