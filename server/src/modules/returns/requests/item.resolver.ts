import { Ctx, Mutation, Resolver } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import type { AnswerService } from './answer.service';
import { RequestItemAcceptInput, RequestItemSendBackInput, RequestItemSkipInput } from './request.inputs';
import type { ReviewService } from './review.service';

@Resolver()
export class ItemResolver {
  constructor(private readonly services: { answers: AnswerService; reviews: ReviewService }) {}

  @SignedIn()
  @Mutation(() => Payload, { description: "Says that one of the viewer's own items does not apply." })
  requestItemSkip(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestItemSkipInput) input: RequestItemSkipInput,
  ): Promise<void> {
    return this.services.answers.markNotApplicable(viewer, input);
  }

  @SignedIn()
  @Mutation(() => Payload, {
    description: "Hands one of the viewer's own requests to the firm, and stops its follow-ups.",
  })
  requestFinish(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.answers.finish(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Also marks its files reviewed.' })
  requestItemAccept(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestItemAcceptInput) input: RequestItemAcceptInput,
  ): Promise<void> {
    return this.services.reviews.accept(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => Payload)
  requestItemSendBack(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestItemSendBackInput) input: RequestItemSendBackInput,
  ): Promise<void> {
    return this.services.reviews.sendBack(viewer, input);
  }
}
