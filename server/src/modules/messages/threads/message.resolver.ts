import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Filter, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import { OncePer } from '../../../graphql/repeats';
import { isUnreadFor } from '../read-marks';
import type { Message } from './message.entity';
import type { MessageService } from './message.service';
import {
  MessageConnection,
  MessageMarkInput,
  MessageSendInput,
  MessageSendPayload,
  type MessageThread,
  MessageThreadConnection,
  MessageType,
  ThreadFilter,
} from './message.types';

@Resolver(() => MessageType)
export class MessageResolver {
  constructor(private readonly services: { messages: MessageService }) {}

  @FieldResolver(() => Boolean, { description: 'It is from the other side, and the viewer has not read it.' })
  unread(@Root() message: Message, @Ctx('viewer') viewer: Viewer): boolean {
    return message.fromFirm !== viewer.isAdmin && isUnreadFor(viewer.id, message);
  }

  @FieldResolver(() => Boolean, { description: 'The viewer wrote it.' })
  mine(@Root() { author }: Message, @Ctx('viewer') viewer: Viewer): boolean {
    return author.id === viewer.id;
  }

  @SignedIn()
  @Query(() => MessageConnection, {
    description: "One client's thread. Left out, the viewer's own. Newest first.",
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
  @Query(() => Int, { description: 'What the viewer has not read, in every thread that they see or in one.' })
  unreadMessageCount(
    @Ctx('viewer') viewer: Viewer,
    @Arg('clientId', () => ID, { nullable: true }) clientId?: string | null,
  ): Promise<number> {
    return this.services.messages.unreadCount(viewer, clientId);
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

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Marks a thread unread, or as needing a reply or none.' })
  messageMark(@Ctx('viewer') viewer: Viewer, @Input(MessageMarkInput) input: MessageMarkInput): Promise<void> {
    return this.services.messages.mark(viewer, input);
  }
}
