import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { Public, SignedIn } from '../../graphql/access';
import type { Context, SignedInContext } from '../../graphql/context';
import { Payload } from '../../graphql/payload';
import { RunsEveryTime } from '../../graphql/repeats';
import type { FactorCheckService } from '../factors/factor-check.service';
import type { CredentialService } from './credential.service';
import type { SessionService } from './session.service';
import { PasskeySignInInput, PasswordChangeInput, SessionCreateInput, SessionCreatePayload } from './session.types';

@Resolver()
export class SessionResolver {
  constructor(
    private readonly services: {
      sessions: SessionService;
      credentials: CredentialService;
      factorChecks: FactorCheckService;
    },
  ) {}

  @Public()
  @Mutation(() => SessionCreatePayload, { description: 'Signs in, and sets the session cookie.' })
  async sessionCreate(
    @Arg('input', () => SessionCreateInput) input: SessionCreateInput,
    @Ctx() context: Context,
  ): Promise<SessionCreatePayload> {
    const signIn = await this.services.credentials.verify(input, context.address);
    return { ...(await this.services.sessions.start(signIn, context)), userErrors: [] };
  }

  @Public()
  @Mutation(() => SessionCreatePayload, { description: 'Signs in with no password, and sets the session cookie.' })
  async passkeySignIn(
    @Arg('input', () => PasskeySignInInput) { passkey }: PasskeySignInInput,
    @Ctx() context: Context,
  ): Promise<SessionCreatePayload> {
    const account = await this.services.factorChecks.byPasskey(passkey, context.address);
    return { ...(await this.services.sessions.start({ account, factor: 'passkey' }, context)), userErrors: [] };
  }

  @Public()
  @RunsEveryTime()
  @Mutation(() => SessionCreatePayload, { description: 'Trades the session cookie for a new access token.' })
  async sessionRefresh(@Ctx() { request }: Context): Promise<SessionCreatePayload> {
    return { ...(await this.services.sessions.refresh(request)), userErrors: [] };
  }

  @Public()
  @RunsEveryTime()
  @Mutation(() => Payload, { description: 'Ends the session behind the cookie or the token. Safe to repeat.' })
  async sessionDelete(@Ctx() context: Context): Promise<Payload> {
    await this.services.sessions.end(context);
    return { userErrors: [] };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Also ends every other session of the account.' })
  async passwordChange(
    @Arg('input', () => PasswordChangeInput) { currentPassword, newPassword, secondFactor }: PasswordChangeInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<Payload> {
    await this.services.credentials.change(viewer, { password: currentPassword, secondFactor }, newPassword);
    return { userErrors: [] };
  }
}
