import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, Public } from '../../graphql/access';
import type { Context, SignedInContext } from '../../graphql/context';
import { type Page, PageArgs } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import { OncePer } from '../../graphql/repeats';
import { type ContactService, submissionKey } from './contact.service';
import type { EnquiryService } from './enquiry.service';
import {
  ContactSendInput,
  EnquiryConnection,
  EnquiryFilter,
  EnquiryMarkInput,
  EnquiryPayload,
  type EnquiryType,
} from './enquiry.types';

@Resolver()
export class EnquiryResolver {
  constructor(private readonly services: { contact: ContactService; enquiries: EnquiryService }) {}

  @Public()
  @OncePer(submissionKey)
  @Mutation(() => Payload, { description: 'Stores a contact message, then mails it to the firm.' })
  async contactSend(
    @Arg('input', () => ContactSendInput) input: ContactSendInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await this.services.contact.send(context, input);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Query(() => EnquiryConnection, { description: 'What visitors have sent, newest first.' })
  enquiries(
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => EnquiryFilter, { nullable: true }) filter?: EnquiryFilter | null,
  ): Promise<Page<EnquiryType>> {
    return this.services.enquiries.list(filter, page);
  }

  @AdminOnly()
  @Mutation(() => EnquiryPayload, { description: 'Marks an enquiry as handled, or as new again.' })
  async enquiryMark(@Arg('input', () => EnquiryMarkInput) { id, handled }: EnquiryMarkInput): Promise<EnquiryPayload> {
    return { enquiry: await this.services.enquiries.mark(id, handled), userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Removes an enquiry, such as spam. Its mail stays in the mail log.' })
  async enquiryDelete(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => IdInput) { id }: IdInput,
  ): Promise<Payload> {
    await this.services.enquiries.delete(viewer, id);
    return { userErrors: [] };
  }
}
