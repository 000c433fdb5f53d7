import { Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Needs, Public } from '../../../graphql/access';
import { Filter, Input, Paging } from '../../../graphql/arguments';
import type { Context, Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import { type MailService, MailType } from '../../mail';
import type { AccessCodeService } from './access-code.service';
import {
  CalculatorAccessRequestInput,
  CalculatorCodeIssueInput,
  CalculatorCodeVerifyInput,
  CalculatorCodeVerifyPayload,
  CalculatorRequestConnection,
  CalculatorRequestFilter,
  CalculatorRequestPayload,
  CalculatorRequestType,
} from './calculator.types';
import type { CalculatorLead } from './lead.entity';
import type { CalculatorLeadService } from './lead.service';

@Resolver(() => CalculatorRequestType)
export class CalculatorResolver {
  constructor(
    private readonly services: {
      calculatorLeads: CalculatorLeadService;
      accessCodes: AccessCodeService;
      mail: MailService;
    },
  ) {}

  @Public()
  @Mutation(() => Payload, { description: 'Stores a request for an access code, then mails it to the firm.' })
  calculatorAccessRequest(
    @Input(CalculatorAccessRequestInput) input: CalculatorAccessRequestInput,
    @Ctx() context: Context,
  ): Promise<void> {
    return this.services.calculatorLeads.request(context, input);
  }

  @Public()
  @Mutation(() => CalculatorCodeVerifyPayload)
  async calculatorCodeVerify(
    @Input(CalculatorCodeVerifyInput) { code }: CalculatorCodeVerifyInput,
    @Ctx() { address }: Context,
  ): Promise<CalculatorCodeVerifyPayload> {
    return { expiresAt: await this.services.accessCodes.verify(code, address) };
  }

  @Needs('visitors')
  @Query(() => CalculatorRequestConnection, { description: 'One for each address, latest request first.' })
  calculatorRequests(
    @Paging() page: PageArgs,
    @Filter(CalculatorRequestFilter) filter?: CalculatorRequestFilter | null,
  ): Promise<Page<CalculatorRequestType>> {
    return this.services.calculatorLeads.list(filter, page);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Null unless it works now.' })
  code(@Root() request: CalculatorLead): string | null {
    return this.services.accessCodes.workingCode(request);
  }

  @FieldResolver(() => MailType, { nullable: true, description: 'The mail that carries the latest code.' })
  mail(@Root() { codeHash }: CalculatorLead): Promise<MailType | null> | null {
    return codeHash ? this.services.mail.latestAbout(codeHash) : null;
  }

  @Needs('visitors')
  @Mutation(() => CalculatorRequestPayload, { description: 'Mails a code that replaces any earlier one.' })
  async calculatorCodeIssue(
    @Ctx('viewer') viewer: Viewer,
    @Input(CalculatorCodeIssueInput) input: CalculatorCodeIssueInput,
  ): Promise<CalculatorRequestPayload> {
    return this.services.accessCodes.issue(viewer, input);
  }

  @Needs('visitors')
  @Mutation(() => CalculatorRequestPayload, { description: 'Takes the id of the request.' })
  async calculatorCodeRevoke(
    @Ctx('viewer') viewer: Viewer,
    @Input(IdInput) { id }: IdInput,
  ): Promise<CalculatorRequestPayload> {
    return { request: await this.services.accessCodes.revoke(viewer, id) };
  }
}
