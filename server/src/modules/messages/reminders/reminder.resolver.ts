import { Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Filter, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { loadClient } from '../../clients';
import { AccountType } from '../../identity';
import { type MailService, MailType } from '../../mail';
import { isUnreadFor } from '../read-marks';
import type { Reminder } from './reminder.entity';
import type { ReminderService } from './reminder.service';
import {
  ReminderConnection,
  ReminderFilter,
  ReminderNode,
  ReminderPayload,
  ReminderSendInput,
  ReminderSendPayload,
} from './reminder.types';

@Resolver(() => ReminderNode)
export class ReminderResolver {
  constructor(private readonly services: { reminders: ReminderService; mail: MailService }) {}

  @FieldResolver(() => AccountType)
  client(@Root() { client }: Reminder): Promise<AccountType> {
    return loadClient(client);
  }

  @FieldResolver(() => ID)
  clientId(@Root() { client }: Reminder): string {
    return client.id;
  }

  @FieldResolver(() => DateTime, {
    nullable: true,
    description: "When it was first marked read. For a client's login, null until they have read it themselves.",
  })
  readAt(@Root() reminder: Reminder, @Ctx('viewer') viewer: Viewer): Date | null {
    return isUnreadFor(viewer.id, reminder) ? null : reminder.readAt;
  }

  @FieldResolver(() => MailType, { nullable: true, description: 'Null for clients.' })
  mail(@Root() { id }: Reminder, @Ctx('viewer') viewer: Viewer): Promise<MailType | null> | null {
    return viewer.isAdmin ? this.services.mail.latestAbout(id) : null;
  }

  @SignedIn()
  @Query(() => ReminderConnection, { description: 'Those of every client that the viewer sees. Newest first.' })
  reminders(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(ReminderFilter) filter?: ReminderFilter | null,
  ): Promise<Page<ReminderNode>> {
    return this.services.reminders.list(viewer, filter ?? {}, page);
  }

  @AdminOnly()
  @Mutation(() => ReminderSendPayload, { description: 'In the portal and by mail. A double click sends once.' })
  async reminderSend(
    @Ctx('viewer') viewer: Viewer,
    @Input(ReminderSendInput) input: ReminderSendInput,
  ): Promise<ReminderSendPayload> {
    return this.services.reminders.send(viewer, input);
  }

  @SignedIn()
  @Mutation(() => ReminderPayload, { description: 'Only its client can mark a reminder read.' })
  async reminderMarkRead(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<ReminderPayload> {
    return { reminder: await this.services.reminders.markRead(viewer, id) };
  }
}
