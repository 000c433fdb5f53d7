import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import type { Viewer } from '../../../graphql/context';
import { ClientType } from '../../clients';
import type { MessageService } from './message.service';

@Resolver(() => ClientType)
export class ClientUnreadResolver {
  constructor(private readonly services: { messages: MessageService }) {}

  @FieldResolver(() => Int, {
    description: 'What the viewer has not read in its thread. It costs a query for each client.',
  })
  unreadMessageCount(@Root() { id }: ClientType, @Ctx('viewer') viewer: Viewer): Promise<number> {
    return this.services.messages.unreadCount(viewer, id);
  }
}
