import { Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import type { Viewer } from '../../graphql/context';
import { ClientType } from '../clients';
import type { ClientCounts } from './client-counts';
import { Feature } from './in-use';
import type { TodayService } from './today.service';
import { Today } from './today.types';

@Resolver(() => ClientType)
export class TodayResolver {
  constructor(private readonly services: { today: TodayService; clientCounts: ClientCounts }) {}

  @AdminOnly()
  @Query(() => Today, { name: 'attention' })
  today(@Ctx('viewer') viewer: Viewer): Promise<Today> {
    return this.services.today.forStaff(viewer);
  }

  @AdminOnly()
  @Query(() => [Feature], { description: 'The staff navigation lists the screens of these, and folds the rest away.' })
  featuresInUse(@Ctx('viewer') viewer: Viewer): Promise<Feature[]> {
    return this.services.today.inUse(viewer);
  }

  @FieldResolver(() => Int, { description: 'Files of theirs that staff have not reviewed.' })
  newFileCount(@Root() { id }: ClientType): Promise<number> {
    return this.services.clientCounts.newFiles.load(id);
  }

  @FieldResolver(() => Int, { description: 'Requests of theirs that are neither complete nor closed.' })
  openRequestCount(@Root() { id }: ClientType): Promise<number> {
    return this.services.clientCounts.openRequests.load(id);
  }
}
