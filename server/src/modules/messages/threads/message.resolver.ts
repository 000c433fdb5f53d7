import { Arg, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Filter, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import { OncePer } from '../../../graphql/repeats';
import type { MessageService } from './message.service';
import {
  MessageConnection,
  MessageSendInput,
  MessageSendPayload,
  type MessageThread,
  MessageThreadConnection,
  type MessageType,
  ThreadFilter,
} from './message.types';

@Resolver()
export class MessageResolver {
  constructor(private readonly services: { messages: MessageService }) {}

  @SignedIn()
  @Query(() => MessageConnection, {
    description: "A client's own thread, or for an admin the named client's. Newest first.",
  })
  messages(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Arg('clientId', () => ID, { nullable: true }) clientId?: string | null,
  ): Promise<Page<MessageType>> {
    return this.services.messages.list(viewer, clientId, page);
  }

  @AdminOnly()
  @Query(() => MessageThreadConnection, { description: 'The thread with the newest message comes first.' })
  messageThreads(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(ThreadFilter) filter?: ThreadFilter | null,
  ): Promise<Page<MessageThread>> {
    return this.services.messages.threads(viewer, filter ?? {}, page);
  }

  @SignedIn()
  @Query(() => Int, {
    description: "The firm's unread messages to a client, or for an admin every client's to the firm.",
  })
  unreadMessageCount(@Ctx('viewer') viewer: Viewer): Promise<number> {
    return this.services.messages.unreadCount(viewer);
  }

  @SignedIn()
  @OncePer(({ draftId }: MessageSendInput, viewer) => `${viewer?.id} ${draftId}`)
  @Mutation(() => MessageSendPayload)
  async messageSend(
    @Ctx('viewer') viewer: Viewer,
    @Input(MessageSendInput) input: MessageSendInput,
  ): Promise<MessageSendPayload> {
    return { message: await this.services.messages.send(viewer, input) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Marks the other side's messages read, up to and with this one." })
  messageMarkRead(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.messages.markRead(viewer, id);
  }
}
