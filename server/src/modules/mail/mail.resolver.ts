import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import { type Page, PageArgs } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import type { MailLogService } from './mail-log.service';
import { type Mail, MailStatus } from './mail.entity';
import {
  MailBodyType,
  MailConnection,
  MailCountPayload,
  MailQueueType,
  MailRetryPayload,
  MailType,
} from './mail.types';

@Resolver(() => MailType)
export class MailResolver {
  constructor(private readonly services: { mailLog: MailLogService }) {}

  @AdminOnly()
  @Query(() => MailConnection, { description: 'Outgoing mail, newest first.' })
  mails(
    @Args(() => PageArgs) page: PageArgs,
    @Arg('status', () => MailStatus, { nullable: true }) status?: MailStatus | null,
  ): Promise<Page<MailType>> {
    return this.services.mailLog.list(status, page);
  }

  @AdminOnly()
  @Query(() => MailType, { nullable: true })
  mail(@Arg('id', () => ID) id: string): Promise<MailType | null> {
    return this.services.mailLog.find(id);
  }

  @AdminOnly()
  @Query(() => Boolean, { description: 'False while no mail server is configured, when all mail waits.' })
  mailDelivery(): boolean {
    return this.services.mailLog.canDeliver;
  }

  @AdminOnly()
  @Query(() => MailQueueType)
  mailQueue(): Promise<MailQueueType> {
    return this.services.mailLog.queue();
  }

  @FieldResolver(() => MailBodyType, {
    nullable: true,
    description: 'Null if it was cancelled or sent over 30 days ago, and in production if it holds a link or code.',
  })
  body(@Root() mail: Mail): MailBodyType | null {
    return this.services.mailLog.readableBody(mail);
  }

  @AdminOnly()
  @Mutation(() => MailRetryPayload, { description: 'Tries an unsent mail again now.' })
  async mailRetry(
    @Arg('input', () => IdInput) { id }: IdInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<MailRetryPayload> {
    return { mail: await this.services.mailLog.retry(viewer, id), userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Cancels a mail that has not gone. Safe to repeat.' })
  async mailDismiss(
    @Arg('input', () => IdInput) { id }: IdInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<Payload> {
    await this.services.mailLog.dismiss(viewer, id);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => MailCountPayload, { description: 'Ends a pause, and tries all waiting and failed mail now.' })
  async mailRetryAll(@Ctx() { viewer }: SignedInContext): Promise<MailCountPayload> {
    return { count: await this.services.mailLog.retryAll(viewer), userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => MailCountPayload, { description: 'Lets the mail that a restore held go, if it is still owed.' })
  async mailReleaseHeld(@Ctx() { viewer }: SignedInContext): Promise<MailCountPayload> {
    return { count: await this.services.mailLog.releaseHeld(viewer), userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => MailCountPayload, { description: 'Cancels the mail that a restore held.' })
  async mailDismissHeld(@Ctx() { viewer }: SignedInContext): Promise<MailCountPayload> {
    return { count: await this.services.mailLog.dismissHeld(viewer), userErrors: [] };
  }
}
