import { Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { SignedIn } from '../../graphql/access';
import { Input } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import { Payload } from '../../graphql/payload';
import type { PushService } from './push.service';
import { PushSubscribeInput } from './push.types';

@Resolver()
export class PushResolver {
  constructor(private readonly services: { push: PushService }) {}

  @SignedIn()
  @Query(() => Int, { description: "The number for the app's icon." })
  badgeCount(@Ctx('viewer') viewer: Viewer): Promise<number> {
    return this.services.push.badge(viewer);
  }

  @SignedIn()
  @Query(() => String, { nullable: true, description: 'The VAPID key to subscribe with, or null when push is off.' })
  pushKey(): string | null {
    return this.services.push.publicKey;
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Pushes to this device for as long as this session lasts. Safe to repeat.' })
  pushSubscribe(@Ctx('viewer') viewer: Viewer, @Input(PushSubscribeInput) input: PushSubscribeInput): Promise<void> {
    return this.services.push.subscribe(viewer, input);
  }

  @SignedIn()
  @Mutation(() => Payload)
  pushUnsubscribe(@Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.push.unsubscribe(viewer);
  }
}
