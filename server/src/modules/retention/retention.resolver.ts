import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { displayName } from '#common/text';
import { AdminOnly, Needs } from '../../graphql/access';
import { Input, Paging } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import type { Page, PageArgs } from '../../graphql/pagination';
import { Payload } from '../../graphql/payload';
import type { PurgeService } from './purge/purge.service';
import type { Destruction } from './retention.entity';
import type { RetentionService } from './retention.service';
import {
  ClientPurgeInput,
  ClientPurgePayload,
  DestructionConnection,
  HoldPlaceInput,
  HoldReleaseInput,
  KeepUntilSetInput,
  RetentionReview,
  RetentionType,
} from './retention.types';

@Resolver(() => RetentionType)
export class RetentionResolver {
  constructor(private readonly services: { retention: RetentionService; purges: PurgeService }) {}

  @FieldResolver(() => String)
  name(@Root() { client }: RetentionType): string {
    return displayName(client);
  }

  @FieldResolver(() => [String], { description: 'What a purge would take, such as "3 documents".' })
  contents(@Root() { id }: RetentionType): Promise<string[]> {
    return this.services.purges.contents(id);
  }

  @AdminOnly()
  @Query(() => RetentionType)
  retention(@Ctx('viewer') viewer: Viewer, @Arg('clientId', () => ID) clientId: string): Promise<RetentionType> {
    return this.services.retention.find(viewer, clientId);
  }

  @Needs('purge')
  @Query(() => RetentionReview)
  retentionReview(): Promise<RetentionReview> {
    return this.services.purges.review();
  }

  @Needs('purge')
  @Query(() => DestructionConnection, { description: 'Newest first.' })
  destructions(@Paging() page: PageArgs): Promise<Page<Destruction>> {
    return this.services.purges.destructions(page);
  }

  @Needs('purge')
  @Mutation(() => Payload)
  clientKeepUntilSet(@Ctx('viewer') viewer: Viewer, @Input(KeepUntilSetInput) input: KeepUntilSetInput): Promise<void> {
    return this.services.retention.setKeepUntil(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => Payload, {
    description: 'Until an owner releases it, the client cannot be purged or withdraw a file.',
  })
  clientHoldPlace(@Ctx('viewer') viewer: Viewer, @Input(HoldPlaceInput) input: HoldPlaceInput): Promise<void> {
    return this.services.retention.placeHold(viewer, input);
  }

  @Needs('purge')
  @Mutation(() => Payload)
  clientHoldRelease(@Ctx('viewer') viewer: Viewer, @Input(HoldReleaseInput) input: HoldReleaseInput): Promise<void> {
    return this.services.retention.releaseHold(viewer, input);
  }

  @Needs('purge')
  @Mutation(() => ClientPurgePayload, { description: 'Erases, for good, those of these clients that are due.' })
  clientPurge(
    @Ctx('viewer') viewer: Viewer,
    @Input(ClientPurgeInput) input: ClientPurgeInput,
  ): Promise<ClientPurgePayload> {
    return this.services.purges.purge(viewer, input);
  }
}
