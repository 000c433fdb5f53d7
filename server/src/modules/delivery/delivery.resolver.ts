import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { plainTitle } from '#common/returns/kinds';
import { AdminOnly, Needs, SignedIn } from '../../graphql/access';
import { Input, Paging } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import type { Page, PageArgs } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import { Cents } from '../../graphql/scalars';
import { type Mail, type MailService, MailStatus, MailType } from '../mail';
import { type Delivery, isStillHeld } from './delivery.entity';
import type { DeliveryService } from './delivery.service';
import {
  DeliveryConnection,
  DeliveryHoldSetInput,
  DeliveryMatchType,
  DeliverySendInput,
  DeliverySendPayload,
  DeliveryTargetType,
  DeliveryType,
} from './delivery.types';
import type { MatchService } from './match.service';
import type { DeliverService } from './send.service';

@Resolver(() => DeliveryType)
export class DeliveryResolver {
  constructor(
    private readonly services: {
      deliveries: DeliveryService;
      delivering: DeliverService;
      mail: MailService;
      matches: MatchService;
    },
  ) {}

  @FieldResolver(() => ID)
  returnId(@Root() { taxReturn }: Delivery): string {
    return taxReturn.id;
  }

  @FieldResolver(() => String, { description: "The return's." })
  title(@Root() { taxReturn }: Delivery): string {
    return plainTitle(taxReturn);
  }

  @FieldResolver(() => String)
  fileName(@Root() { file }: Delivery): string {
    return file.name;
  }

  @FieldResolver(() => ID, { nullable: true, description: 'The final copy. Null for a client while it is held.' })
  fileId(@Root() { file }: Delivery, @Ctx('viewer') viewer: Viewer): string | null {
    return viewer.isAdmin || !file.staffOnly ? file.id : null;
  }

  @FieldResolver(() => Boolean, { description: 'The final copy waits for payment.' })
  isHeld(@Root() delivery: Delivery): boolean {
    return isStillHeld(delivery);
  }

  @FieldResolver(() => Cents, {
    nullable: true,
    description: 'On the invoices that name the return. Null if none does.',
  })
  owing(@Root() { taxReturn }: Delivery): Promise<number | undefined> {
    return this.services.deliveries.owing.load(taxReturn.id);
  }

  @FieldResolver(() => MailType, {
    nullable: true,
    description: 'For staff: the latest mail about it, unless that was cancelled.',
  })
  async mail(@Root() { id }: Delivery, @Ctx('viewer') viewer: Viewer): Promise<Mail | undefined> {
    return (viewer.isAdmin ? await this.services.mail.about(id) : []).find(
      ({ status }) => status !== MailStatus.CANCELLED,
    );
  }

  @SignedIn()
  @Query(() => DeliveryConnection, {
    description: 'Newest first. A client gets those that are still in hand, or were sent in the last 30 days.',
  })
  deliveries(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Arg('search', () => String, { nullable: true }) search?: string | null,
    @Arg('returnId', () => ID, { nullable: true }) returnId?: string | null,
  ): Promise<Page<DeliveryType>> {
    return this.services.deliveries.list(viewer, { search, returnId }, page);
  }

  @AdminOnly()
  @Query(() => [DeliveryMatchType], {
    description: "Reads up to five of the viewer's attachments, and says whose each seems to be.",
  })
  deliveryMatches(
    @Ctx('viewer') viewer: Viewer,
    @Arg('fileIds', () => [ID]) fileIds: string[],
  ): Promise<DeliveryMatchType[]> {
    return this.services.matches.match(viewer, fileIds);
  }

  @AdminOnly()
  @Query(() => [DeliveryTargetType])
  deliveryTargets(
    @Ctx('viewer') viewer: Viewer,
    @Arg('clientIds', () => [ID]) clientIds: string[],
  ): Promise<DeliveryTargetType[]> {
    return this.services.matches.targets(viewer, clientIds);
  }

  @AdminOnly()
  @Query(() => Boolean)
  deliveryHoldsUntilPaid(): Promise<boolean> {
    return this.services.deliveries.holdsUntilPaid();
  }

  @Needs('settings')
  @Mutation(() => Payload, { description: 'Applies to what is delivered from now on.' })
  deliveryHoldSet(
    @Ctx('viewer') viewer: Viewer,
    @Input(DeliveryHoldSetInput) input: DeliveryHoldSetInput,
  ): Promise<void> {
    return this.services.deliveries.setHold(viewer, input.holdsUntilPaid);
  }

  @AdminOnly()
  @Mutation(() => DeliverySendPayload, { description: 'All or none. Each login gets one mail for all of them.' })
  async deliverySend(
    @Ctx('viewer') viewer: Viewer,
    @Input(DeliverySendInput) input: DeliverySendInput,
  ): Promise<DeliverySendPayload> {
    return { deliveryIds: (await this.services.delivering.send(viewer, input)).map(({ id }) => id) };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Gives the client a held copy without waiting for payment.' })
  deliveryRelease(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.deliveries.release(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Cancels its request and erases its file. Refused once it has been signed.' })
  deliveryTakeBack(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.deliveries.takeBack(viewer, id);
  }
}
