import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { Public } from '../../graphql/access';
import type { Context } from '../../graphql/context';
import { Payload } from '../../graphql/payload';
import type { ChatService } from './chat.service';
import { ChatEndInput, ChatSendInput, ChatSendPayload, ChatStartInput, ChatStartPayload } from './chat.types';

@Resolver()
export class ChatResolver {
  constructor(private readonly services: { chat: ChatService }) {}

  @Public()
  @Mutation(() => ChatStartPayload, { description: 'Opens a five-minute conversation with the assistant.' })
  async chatStart(
    @Arg('input', () => ChatStartInput) input: ChatStartInput,
    @Ctx() context: Context,
  ): Promise<ChatStartPayload> {
    return { ...(await this.services.chat.start(context, input)), userErrors: [] };
  }

  @Public()
  @Mutation(() => ChatSendPayload)
  async chatSend(
    @Arg('input', () => ChatSendInput) input: ChatSendInput,
    @Ctx() context: Context,
  ): Promise<ChatSendPayload> {
    const { text, suggestions, ended } = await this.services.chat.send(context, input);
    return { response: text, suggestions, ended, userErrors: [] };
  }

  @Public()
  @Mutation(() => Payload, { description: 'Sends the transcript to the firm. Repeating it does nothing.' })
  async chatEnd(@Arg('input', () => ChatEndInput) { threadId }: ChatEndInput): Promise<Payload> {
    await this.services.chat.end(threadId);
    return { userErrors: [] };
  }
}
