import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, Public } from '../../graphql/access';
import type { Context, SignedInContext } from '../../graphql/context';
import { type Page, PageArgs } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import type { SubscriberService } from './subscriber.service';
import {
  NewsletterSubscribeInput,
  SubscriberConnection,
  SubscriberFilter,
  type SubscriberType,
} from './subscriber.types';

@Resolver()
export class SubscriberResolver {
  constructor(private readonly services: { subscribers: SubscriberService }) {}

  @Public()
  @Mutation(() => Payload, { description: 'Records consent and sends a welcome. A second time changes nothing.' })
  async newsletterSubscribe(
    @Arg('input', () => NewsletterSubscribeInput) input: NewsletterSubscribeInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await this.services.subscribers.subscribe(context, input);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Query(() => SubscriberConnection, { description: 'Newest first.' })
  subscribers(
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => SubscriberFilter, { nullable: true }) filter?: SubscriberFilter | null,
  ): Promise<Page<SubscriberType>> {
    return this.services.subscribers.list(filter, page);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'For someone who asked by phone or mail. Only they can subscribe again.' })
  async subscriberUnsubscribe(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => IdInput) { id }: IdInput,
  ): Promise<Payload> {
    await this.services.subscribers.unsubscribe(viewer, id);
    return { userErrors: [] };
  }
}
