import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { Public } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import type { SessionService } from '../sessions/session.service';
import { SessionCreatePayload } from '../sessions/session.types';
import type { InvitationService } from './invitation.service';
import type { PasswordLinkService } from './password-link.service';
import {
  InvitationAcceptInput,
  LinkHolder,
  PasswordResetInput,
  PasswordResetRequestInput,
} from './password-link.types';
import type { ResetService } from './reset.service';

interface Services {
  passwordLinks: PasswordLinkService;
  invitations: InvitationService;
  resets: ResetService;
  sessions: SessionService;
}

@Resolver()
export class PasswordLinkResolver {
  constructor(private readonly services: Services) {}

  @Public()
  @Query(() => LinkHolder, { nullable: true, description: 'Null unless the link still works. Spends nothing.' })
  async invitee(@Arg('token', () => String) token: string): Promise<LinkHolder | undefined> {
    return (await this.services.passwordLinks.byToken(token, 'invitation'))?.account;
  }

  @Public()
  @Query(() => LinkHolder, { nullable: true, description: 'Null unless the link still works. Spends nothing.' })
  async passwordResetHolder(@Arg('token', () => String) token: string): Promise<LinkHolder | undefined> {
    return (await this.services.passwordLinks.byToken(token, 'reset'))?.account;
  }

  @Public()
  @Mutation(() => SessionCreatePayload, { description: 'Sets the first password, and signs in.' })
  async invitationAccept(
    @Input(InvitationAcceptInput) input: InvitationAcceptInput,
    @Ctx() context: Context,
  ): Promise<SessionCreatePayload> {
    const account = await this.services.invitations.accept(input, context.address);
    return this.services.sessions.start({ account, by: 'invitation' }, context);
  }

  @Public()
  @Mutation(() => Payload, { description: 'Answers the same whether or not the address has an account.' })
  passwordResetRequest(
    @Input(PasswordResetRequestInput) input: PasswordResetRequestInput,
    @Ctx() { address }: Context,
  ): Promise<void> {
    return this.services.resets.request(input, address);
  }

  @Public()
  @Mutation(() => SessionCreatePayload, { description: 'Sets a new password, ends every session, and signs in.' })
  async passwordReset(
    @Input(PasswordResetInput) input: PasswordResetInput,
    @Ctx() context: Context,
  ): Promise<SessionCreatePayload> {
    const signIn = await this.services.resets.complete(input, context.address);
    return this.services.sessions.start(signIn, context);
  }
}
