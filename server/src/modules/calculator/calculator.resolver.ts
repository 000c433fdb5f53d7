import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, Public } from '../../graphql/access';
import type { Context, SignedInContext } from '../../graphql/context';
import { type Page, PageArgs } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import type { MailService } from '../mail/mail.service';
import { MailType } from '../mail/mail.types';
import type { AccessCodeService } from './access-code.service';
import type { AccessRequest } from './access-request.entity';
import type { AccessRequestService } from './access-request.service';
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

@Resolver(() => CalculatorRequestType)
export class CalculatorResolver {
  constructor(
    private readonly services: {
      accessRequests: AccessRequestService;
      accessCodes: AccessCodeService;
      mail: MailService;
    },
  ) {}

  @Public()
  @Mutation(() => Payload, { description: 'Stores a request for an access code, then mails it to the firm.' })
  async calculatorAccessRequest(
    @Arg('input', () => CalculatorAccessRequestInput) input: CalculatorAccessRequestInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await this.services.accessRequests.request(context, input);
    return { userErrors: [] };
  }

  @Public()
  @Mutation(() => CalculatorCodeVerifyPayload)
  async calculatorCodeVerify(
    @Arg('input', () => CalculatorCodeVerifyInput) { code }: CalculatorCodeVerifyInput,
    @Ctx() { address }: Context,
  ): Promise<CalculatorCodeVerifyPayload> {
    return { expiresAt: await this.services.accessCodes.verify(code, address), userErrors: [] };
  }

  @AdminOnly()
  @Query(() => CalculatorRequestConnection, { description: 'One for each address, latest request first.' })
  calculatorRequests(
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => CalculatorRequestFilter, { nullable: true }) filter?: CalculatorRequestFilter | null,
  ): Promise<Page<CalculatorRequestType>> {
    return this.services.accessRequests.list(filter, page);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Null unless it works now.' })
  code(@Root() request: AccessRequest): string | null {
    return this.services.accessCodes.workingCode(request);
  }

  @FieldResolver(() => MailType, { nullable: true, description: 'The mail that carries the latest code.' })
  mail(@Root() { codeHash }: AccessRequest): Promise<MailType | null> | null {
    return codeHash ? this.services.mail.latestAbout(codeHash) : null;
  }

  @AdminOnly()
  @Mutation(() => CalculatorRequestPayload, { description: 'Mails a code that replaces any earlier one.' })
  async calculatorCodeIssue(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => CalculatorCodeIssueInput) input: CalculatorCodeIssueInput,
  ): Promise<CalculatorRequestPayload> {
    return this.services.accessCodes.issue(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => CalculatorRequestPayload, { description: 'Takes the id of the request.' })
  async calculatorCodeRevoke(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => IdInput) { id }: IdInput,
  ): Promise<CalculatorRequestPayload> {
    return { request: await this.services.accessCodes.revoke(viewer, id), userErrors: [] };
  }
}
