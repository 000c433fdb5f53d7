import { Ctx, Mutation, Resolver } from 'type-graphql';
import { Public } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import type { ChatService } from './chat.service';
import { ChatEndInput, ChatSendInput, ChatSendPayload, ChatStartInput, ChatStartPayload } from './chat.types';

@Resolver()
export class ChatResolver {
  constructor(private readonly services: { chat: ChatService }) {}

  @Public()
  @Mutation(() => ChatStartPayload, { description: 'Opens a five-minute conversation with the assistant.' })
  async chatStart(@Input(ChatStartInput) input: ChatStartInput, @Ctx() context: Context): Promise<ChatStartPayload> {
    return this.services.chat.start(context, input);
  }

  @Public()
  @Mutation(() => ChatSendPayload)
  async chatSend(@Input(ChatSendInput) input: ChatSendInput, @Ctx() context: Context): Promise<ChatSendPayload> {
    const { text, suggestions, ended } = await this.services.chat.send(context, input);
    return { response: text, suggestions, ended };
  }

  @Public()
  @Mutation(() => Payload, { description: 'Sends the transcript to the firm. Repeating it does nothing.' })
  chatEnd(@Input(ChatEndInput) { threadId }: ChatEndInput): Promise<void> {
    return this.services.chat.end(threadId);
  }
}
