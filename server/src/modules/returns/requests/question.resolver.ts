import { Ctx, Mutation, Resolver } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import type { QuestionService } from './question.service';
import { RequestAnswersAcceptInput, RequestItemAnswerInput } from './request.inputs';
import { RequestAnswersAcceptPayload } from './request.types';

@Resolver()
export class QuestionResolver {
  constructor(private readonly services: { questions: QuestionService }) {}

  @SignedIn()
  @Mutation(() => Payload, { description: 'Answers a question. A social insurance number is taken out of the text.' })
  requestItemAnswer(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestItemAnswerInput) input: RequestItemAnswerInput,
  ): Promise<void> {
    return this.services.questions.answer(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => RequestAnswersAcceptPayload, { description: 'Accepts each answer that is still as it was seen.' })
  async requestAnswersAccept(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestAnswersAcceptInput) input: RequestAnswersAcceptInput,
  ): Promise<RequestAnswersAcceptPayload> {
    return { acceptedCount: await this.services.questions.acceptAll(viewer, input) };
  }
}
