import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, Needs } from '../../graphql/access';
import { Id, Input, Paging } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import type { Page, PageArgs } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import { notFound } from '../../platform/refusal';
import { scope } from '../clients';
import {
  type Mail,
  MailBodyType,
  MailConnection,
  MailCountPayload,
  type MailLogService,
  MailQueueType,
  MailRetryPayload,
  MailStatus,
  MailType,
} from '../mail';

/** The mail log is read from here, because it does not know who may see which client. */
@Resolver(() => MailType)
export class MailLogResolver {
  constructor(private readonly services: { mailLog: MailLogService }) {}

  @AdminOnly()
  @Query(() => MailConnection, { description: 'Outgoing mail, newest first.' })
  mails(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Arg('status', () => MailStatus, { nullable: true }) status?: MailStatus | null,
  ): Promise<Page<MailType>> {
    return this.services.mailLog.list(scope(viewer).seesMail(), status, page);
  }

  @AdminOnly()
  @Query(() => MailType, { nullable: true })
  mail(@Ctx('viewer') viewer: Viewer, @Id() id: string): Promise<Mail | null> {
    return this.services.mailLog.find(scope(viewer).seesMail(), id);
  }

  @AdminOnly()
  @Query(() => Boolean, { description: 'False while no mail server is configured, when all mail waits.' })
  mailDelivery(): boolean {
    return this.services.mailLog.canDeliver;
  }

  @AdminOnly()
  @Query(() => MailQueueType)
  mailQueue(@Ctx('viewer') viewer: Viewer): Promise<MailQueueType> {
    return this.services.mailLog.queue(scope(viewer).seesMail());
  }

  @FieldResolver(() => MailBodyType, {
    nullable: true,
    description: 'Null if it was cancelled or sent over 30 days ago, and in production if it holds a link or code.',
  })
  body(@Root() mail: Mail, @Ctx('viewer') viewer: Viewer): MailBodyType | null {
    return this.services.mailLog.readableBody(viewer, mail);
  }

  @AdminOnly()
  @Mutation(() => MailRetryPayload, { description: 'Tries an unsent mail again now.' })
  async mailRetry(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<MailRetryPayload> {
    return { mail: await this.services.mailLog.retry(viewer, await this.seen(viewer, id)) };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Cancels a mail that has not gone. Safe to repeat.' })
  async mailDismiss(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.mailLog.dismiss(viewer, await this.seen(viewer, id));
  }

  @Needs('everyClient')
  @Mutation(() => MailCountPayload, { description: 'Ends a pause, and tries all waiting and failed mail now.' })
  async mailRetryAll(@Ctx('viewer') viewer: Viewer): Promise<MailCountPayload> {
    return { count: await this.services.mailLog.retryAll(viewer) };
  }

  @Needs('settings')
  @Mutation(() => MailCountPayload, { description: 'Lets the mail that a restore held go, if it is still owed.' })
  async mailReleaseHeld(@Ctx('viewer') viewer: Viewer): Promise<MailCountPayload> {
    return { count: await this.services.mailLog.releaseHeld(viewer) };
  }

  @Needs('settings')
  @Mutation(() => MailCountPayload, { description: 'Cancels the mail that a restore held.' })
  async mailDismissHeld(@Ctx('viewer') viewer: Viewer): Promise<MailCountPayload> {
    return { count: await this.services.mailLog.dismissHeld(viewer) };
  }

  private async seen(viewer: Viewer, id: string): Promise<Mail> {
    const mail = await this.mail(viewer, id);
    if (!mail) throw notFound('Mail');
    return mail;
  }
}
