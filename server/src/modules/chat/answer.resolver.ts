import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { messageProblem, sanitise } from '#common/chat/rules';
import { AdminOnly } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import { IdInput, Payload } from '../../graphql/payload';
import { refuseIf } from '../../platform/refusal';
import type { ChatAnswerService } from './answer.service';
import {
  ChatAnswerSaveInput,
  ChatAnswerType,
  ChatQuestionAttachInput,
  ChatQuestionType,
  ChatTrialType,
} from './answer.types';
import type { Assistant } from './assistant/assistant';
import type { UnansweredService } from './unanswered.service';

@Resolver()
export class ChatAnswerResolver {
  constructor(
    private readonly services: { chatAnswers: ChatAnswerService; unanswered: UnansweredService; assistant: Assistant },
  ) {}

  @AdminOnly()
  @Query(() => [ChatAnswerType])
  chatAnswers(): Promise<ChatAnswerType[]> {
    return this.services.chatAnswers.list();
  }

  @AdminOnly()
  @Query(() => [ChatQuestionType], { description: 'The hundred most asked that the assistant could not answer.' })
  async chatQuestions(): Promise<ChatQuestionType[]> {
    const questions = await this.services.unanswered.list();
    if (questions.length === 0) return [];
    const answerer = await this.services.assistant.answerer();
    return questions.map((question) => ({ ...question, likelyAnswerId: answerer.guess(question.wording)?.id ?? null }));
  }

  @AdminOnly()
  @Query(() => ChatTrialType, {
    description: 'What the written answers give. Nothing is stored, or sent to a provider.',
  })
  async chatTrial(@Arg('question', () => String) question: string): Promise<ChatTrialType> {
    const message = sanitise(question);
    refuseIf(messageProblem(message));
    return (await this.services.assistant.answerer()).reply(message);
  }

  @AdminOnly()
  @Mutation(() => Payload)
  async chatAnswerSave(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => ChatAnswerSaveInput) input: ChatAnswerSaveInput,
  ): Promise<Payload> {
    await this.services.chatAnswers.save(viewer, input);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'A shipped answer goes back to the original.' })
  async chatAnswerDelete(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => IdInput) { id }: IdInput,
  ): Promise<Payload> {
    await this.services.chatAnswers.delete(viewer, id);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Teaches an answer one more way of being asked.' })
  async chatQuestionAttach(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => ChatQuestionAttachInput) input: ChatQuestionAttachInput,
  ): Promise<Payload> {
    await this.services.chatAnswers.attach(viewer, input);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload)
  async chatQuestionDismiss(@Arg('input', () => IdInput) { id }: IdInput): Promise<Payload> {
    await this.services.unanswered.dismiss(id);
    return { userErrors: [] };
  }
}
