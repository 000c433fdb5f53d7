import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { messageProblem, sanitise } from '#common/chat/rules';
import { Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import { refuseIf } from '../../../platform/refusal';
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

  @Needs('settings')
  @Query(() => [ChatAnswerType])
  chatAnswers(): Promise<ChatAnswerType[]> {
    return this.services.chatAnswers.list();
  }

  @Needs('settings')
  @Query(() => [ChatQuestionType], { description: 'The hundred most asked that the assistant could not answer.' })
  async chatQuestions(): Promise<ChatQuestionType[]> {
    const questions = await this.services.unanswered.list();
    if (questions.length === 0) return [];
    const answerer = await this.services.assistant.answerer();
    return questions.map((question) => ({ ...question, likelyAnswerId: answerer.guess(question.wording)?.id ?? null }));
  }

  @Needs('settings')
  @Query(() => ChatTrialType, {
    description: 'What the written answers give. Nothing is stored, or sent to a provider.',
  })
  async chatTrial(@Arg('question', () => String) question: string): Promise<ChatTrialType> {
    const message = sanitise(question);
    refuseIf(messageProblem(message));
    return (await this.services.assistant.answerer()).reply(message);
  }

  @Needs('settings')
  @Mutation(() => Payload)
  chatAnswerSave(@Ctx('viewer') viewer: Viewer, @Input(ChatAnswerSaveInput) input: ChatAnswerSaveInput): Promise<void> {
    return this.services.chatAnswers.save(viewer, input);
  }

  @Needs('settings')
  @Mutation(() => Payload, { description: 'A shipped answer goes back to the original.' })
  chatAnswerDelete(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.chatAnswers.delete(viewer, id);
  }

  @Needs('settings')
  @Mutation(() => Payload, { description: 'Teaches an answer one more way of being asked.' })
  chatQuestionAttach(
    @Ctx('viewer') viewer: Viewer,
    @Input(ChatQuestionAttachInput) input: ChatQuestionAttachInput,
  ): Promise<void> {
    return this.services.chatAnswers.attach(viewer, input);
  }

  @Needs('settings')
  @Mutation(() => Payload)
  chatQuestionDismiss(@Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.unanswered.dismiss(id);
  }
}
