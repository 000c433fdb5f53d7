import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { Needs, Public } from '../../../graphql/access';
import { Filter, Input, Paging } from '../../../graphql/arguments';
import type { Context, Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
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
  newsletterSubscribe(
    @Input(NewsletterSubscribeInput) input: NewsletterSubscribeInput,
    @Ctx() context: Context,
  ): Promise<void> {
    return this.services.subscribers.subscribe(context, input);
  }

  @Needs('visitors')
  @Query(() => SubscriberConnection, { description: 'Newest first.' })
  subscribers(
    @Paging() page: PageArgs,
    @Filter(SubscriberFilter) filter?: SubscriberFilter | null,
  ): Promise<Page<SubscriberType>> {
    return this.services.subscribers.list(filter, page);
  }

  @Needs('visitors')
  @Mutation(() => Payload, { description: 'For someone who asked by phone or mail. Only they can subscribe again.' })
  async subscriberUnsubscribe(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    await this.services.subscribers.unsubscribe(viewer, id);
  }
}
