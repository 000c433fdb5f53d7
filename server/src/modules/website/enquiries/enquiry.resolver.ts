import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { Needs, Public } from '../../../graphql/access';
import { Filter, Input, Paging } from '../../../graphql/arguments';
import type { Context, Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import { OncePer } from '../../../graphql/repeats';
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
  contactSend(@Input(ContactSendInput) input: ContactSendInput, @Ctx() context: Context): Promise<void> {
    return this.services.contact.send(context, input);
  }

  @Needs('visitors')
  @Query(() => EnquiryConnection, { description: 'What visitors have sent, newest first.' })
  enquiries(
    @Paging() page: PageArgs,
    @Filter(EnquiryFilter) filter?: EnquiryFilter | null,
  ): Promise<Page<EnquiryType>> {
    return this.services.enquiries.list(filter, page);
  }

  @Needs('visitors')
  @Mutation(() => EnquiryPayload, { description: 'Marks an enquiry as handled, or as new again.' })
  async enquiryMark(@Input(EnquiryMarkInput) { id, handled }: EnquiryMarkInput): Promise<EnquiryPayload> {
    return { enquiry: await this.services.enquiries.mark(id, handled) };
  }

  @Needs('visitors')
  @Mutation(() => Payload, { description: 'Removes an enquiry, such as spam. Its mail stays in the mail log.' })
  enquiryDelete(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.enquiries.delete(viewer, id);
  }
}
