import { Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import { Filter, Id, Paging } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import type { Page, PageArgs } from '../../graphql/pagination';
import type { ClientService } from './client.service';
import { ClientConnection, ClientFilter, ClientType } from './client.types';

@Resolver(() => ClientType)
export class ClientResolver {
  constructor(private readonly services: { clients: ClientService }) {}

  @FieldResolver(() => [ClientType], { description: 'For staff: its other members, of those that the viewer sees.' })
  household(@Ctx('viewer') viewer: Viewer, @Root() client: ClientType): Promise<ClientType[]> {
    return this.services.clients.householdOf(viewer, client);
  }

  @AdminOnly()
  @Query(() => ClientConnection, { description: 'Newest first.' })
  clients(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(ClientFilter) filter?: ClientFilter | null,
  ): Promise<Page<ClientType>> {
    return this.services.clients.list(viewer, filter, page);
  }

  @AdminOnly()
  @Query(() => ClientType, {
    nullable: true,
    description: 'A duplicate that was merged gives the client that took it in.',
  })
  client(@Ctx('viewer') viewer: Viewer, @Id() id: string): Promise<ClientType | undefined> {
    return this.services.clients.find(viewer, id);
  }

  @AdminOnly()
  @Query(() => [String], { description: 'Every tag in use, on the clients that the viewer sees.' })
  clientTags(@Ctx('viewer') viewer: Viewer): Promise<string[]> {
    return this.services.clients.tags(viewer);
  }
}
