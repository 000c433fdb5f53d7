import { Ctx, Mutation, Resolver } from 'type-graphql';
import { Public, SignedIn } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Context, Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import { RunsEveryTime } from '../../../graphql/repeats';
import type { TwoStepCheckService } from '../two-step/two-step-check.service';
import type { CredentialService } from './credential.service';
import type { SessionService } from './session.service';
import { PasskeySignInInput, PasswordChangeInput, SessionCreateInput, SessionCreatePayload } from './session.types';

@Resolver()
export class SessionResolver {
  constructor(
    private readonly services: {
      sessions: SessionService;
      credentials: CredentialService;
      twoStepChecks: TwoStepCheckService;
    },
  ) {}

  @Public()
  @Mutation(() => SessionCreatePayload, { description: 'Signs in, and sets the session cookie.' })
  async sessionCreate(
    @Input(SessionCreateInput) input: SessionCreateInput,
    @Ctx() context: Context,
  ): Promise<SessionCreatePayload> {
    const signIn = await this.services.credentials.verify(input, context.address);
    return this.services.sessions.start(signIn, context);
  }

  @Public()
  @Mutation(() => SessionCreatePayload, { description: 'Signs in with no password, and sets the session cookie.' })
  async passkeySignIn(
    @Input(PasskeySignInInput) { passkey }: PasskeySignInInput,
    @Ctx() context: Context,
  ): Promise<SessionCreatePayload> {
    const account = await this.services.twoStepChecks.byPasskey(passkey, context.address);
    return this.services.sessions.start({ account, method: 'passkey' }, context);
  }

  @Public()
  @RunsEveryTime()
  @Mutation(() => SessionCreatePayload, { description: 'Trades the session cookie for a new access token.' })
  async sessionRefresh(@Ctx() { request }: Context): Promise<SessionCreatePayload> {
    return this.services.sessions.refresh(request);
  }

  @Public()
  @RunsEveryTime()
  @Mutation(() => Payload, { description: 'Ends the session behind the cookie or the token. Safe to repeat.' })
  sessionDelete(@Ctx() context: Context): Promise<void> {
    return this.services.sessions.end(context);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Also ends every other session of the account.' })
  passwordChange(
    @Input(PasswordChangeInput) { currentPassword, newPassword, secondFactor }: PasswordChangeInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<void> {
    return this.services.credentials.change(viewer, { password: currentPassword, secondFactor }, newPassword);
  }
}
