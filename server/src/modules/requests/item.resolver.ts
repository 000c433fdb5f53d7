import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import { IdInput, Payload } from '../../graphql/payload';
import type { AnswerService } from './answer.service';
import { RequestItemAcceptInput, RequestItemSendBackInput, RequestItemSkipInput } from './request.inputs';
import type { ReviewService } from './review.service';

@Resolver()
export class ItemResolver {
  constructor(private readonly services: { answers: AnswerService; reviews: ReviewService }) {}

  @SignedIn()
  @Mutation(() => Payload, { description: "Says that one of the viewer's own items does not apply." })
  async requestItemSkip(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => RequestItemSkipInput) input: RequestItemSkipInput,
  ): Promise<Payload> {
    await this.services.answers.markNotApplicable(viewer, input);
    return { userErrors: [] };
  }

  @SignedIn()
  @Mutation(() => Payload, {
    description: "Hands one of the viewer's own requests to the firm, and stops its follow-ups.",
  })
  async requestFinish(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => IdInput) { id }: IdInput,
  ): Promise<Payload> {
    await this.services.answers.finish(viewer, id);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Also marks its files reviewed.' })
  async requestItemAccept(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => RequestItemAcceptInput) { id, fileIds }: RequestItemAcceptInput,
  ): Promise<Payload> {
    await this.services.reviews.accept(viewer, id, fileIds);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload)
  async requestItemSendBack(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => RequestItemSendBackInput) input: RequestItemSendBackInput,
  ): Promise<Payload> {
    await this.services.reviews.sendBack(viewer, input);
    return { userErrors: [] };
  }
}
