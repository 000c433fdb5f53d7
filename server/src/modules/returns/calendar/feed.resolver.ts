import { Ctx, Field, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import type { FeedService } from './feed.service';

@InputType('CalendarFeedCreateInput')
class FeedInput {
  @Field(() => Boolean, { description: 'Only the returns that are assigned to the viewer.' })
  onlyMine!: boolean;
}

@ObjectType('CalendarFeed')
class FeedType {
  @Field(() => Boolean)
  onlyMine!: boolean;

  @Field(() => DateTime)
  createdAt!: Date;
}

@ObjectType('CalendarFeedCreatePayload')
class FeedPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'It cannot be had again.' })
  url?: string;
}

@Resolver()
export class FeedResolver {
  constructor(private readonly services: { calendarFeeds: FeedService }) {}

  @AdminOnly()
  @Query(() => FeedType, { nullable: true, description: "The viewer's own." })
  calendarFeed(@Ctx('viewer') viewer: Viewer): Promise<FeedType | null> {
    return this.services.calendarFeeds.find(viewer);
  }

  @AdminOnly()
  @Mutation(() => FeedPayload, { description: "The viewer's earlier address stops working." })
  async calendarFeedCreate(
    @Ctx('viewer') viewer: Viewer,
    @Input(FeedInput) { onlyMine }: FeedInput,
  ): Promise<FeedPayload> {
    return { url: await this.services.calendarFeeds.create(viewer, onlyMine) };
  }

  @AdminOnly()
  @Mutation(() => Payload)
  calendarFeedRevoke(@Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.calendarFeeds.revoke(viewer);
  }
}
