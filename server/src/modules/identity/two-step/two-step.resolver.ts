import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { EvenBeforeEnrolment, Needs, Public, SignedIn } from '../../../graphql/access';
import { Id, Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import { ConfirmedIdInput, ConfirmInput } from '../sessions/session.types';
import type { PasskeyService } from './passkey.service';
import type { TwoStepResetService } from './two-step-reset.service';
import type { TwoStepService } from './two-step.service';
import {
  AuthenticatorAddInput,
  AuthenticatorBeginPayload,
  PasskeyAddInput,
  PasskeyOptionsPayload,
  RecoveryCodesPayload,
  TwoStepMethods,
} from './two-step.types';

interface Services {
  twoStep: TwoStepService;
  twoStepResets: TwoStepResetService;
  passkeys: PasskeyService;
}

@Resolver()
export class TwoStepResolver {
  constructor(private readonly services: Services) {}

  @EvenBeforeEnrolment()
  @Query(() => TwoStepMethods, { description: "The signed-in person's own." })
  secondFactors(@Ctx('viewer') viewer: Viewer): Promise<TwoStepMethods | null> {
    return this.services.twoStep.describe(viewer, viewer.id);
  }

  @EvenBeforeEnrolment()
  @Mutation(() => AuthenticatorBeginPayload, {
    description: 'Makes a key, which counts once `authenticatorAdd` proves it.',
  })
  async authenticatorBegin(
    @Input(ConfirmInput) input: ConfirmInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<AuthenticatorBeginPayload> {
    return this.services.twoStep.beginAuthenticator(viewer, input);
  }

  @EvenBeforeEnrolment()
  @Mutation(() => RecoveryCodesPayload, { description: 'Replaces any earlier app.' })
  async authenticatorAdd(
    @Input(AuthenticatorAddInput) { code }: AuthenticatorAddInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<RecoveryCodesPayload> {
    return { recoveryCodes: await this.services.twoStep.addAuthenticator(viewer, code) };
  }

  @SignedIn()
  @Mutation(() => Payload)
  authenticatorRemove(@Input(ConfirmInput) input: ConfirmInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.twoStep.removeAuthenticator(viewer, input);
  }

  @Public()
  @Mutation(() => PasskeyOptionsPayload, { description: 'What a device signs to sign in, or for two-step sign-in.' })
  async passkeyChallenge(): Promise<PasskeyOptionsPayload> {
    return { options: await this.services.passkeys.requestOptions() };
  }

  @EvenBeforeEnrolment()
  @Mutation(() => PasskeyOptionsPayload)
  async passkeyBegin(
    @Input(ConfirmInput) input: ConfirmInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<PasskeyOptionsPayload> {
    return { options: await this.services.twoStep.beginPasskey(viewer, input) };
  }

  @EvenBeforeEnrolment()
  @Mutation(() => RecoveryCodesPayload)
  async passkeyAdd(
    @Input(PasskeyAddInput) input: PasskeyAddInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<RecoveryCodesPayload> {
    return { recoveryCodes: await this.services.twoStep.addPasskey(viewer, input) };
  }

  @SignedIn()
  @Mutation(() => Payload)
  passkeyRemove(@Input(ConfirmedIdInput) input: ConfirmedIdInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.twoStep.removePasskey(viewer, input.id, input);
  }

  @SignedIn()
  @Mutation(() => RecoveryCodesPayload)
  async recoveryCodesRenew(
    @Input(ConfirmInput) input: ConfirmInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<RecoveryCodesPayload> {
    return { recoveryCodes: await this.services.twoStep.renewRecoveryCodes(viewer, input) };
  }

  @Needs('everyClient')
  @Query(() => TwoStepMethods, { nullable: true })
  accountSecondFactors(@Id() id: string, @Ctx('viewer') viewer: Viewer): Promise<TwoStepMethods | null> {
    return this.services.twoStep.describe(viewer, id);
  }

  @Needs('everyClient')
  @Mutation(() => Payload, {
    description: "Removes another account's two-step methods, password and sessions, and mails it a reset link.",
  })
  secondFactorReset(@Input(ConfirmedIdInput) input: ConfirmedIdInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.twoStepResets.byAdmin(viewer, input.id, input);
  }
}
