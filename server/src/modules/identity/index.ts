import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { MailServices } from '../mail';
import { Account } from './accounts/account.entity';
import { AccountResolver } from './accounts/account.resolver';
import { AccountService } from './accounts/account.service';
import { AuditedAccountResolver, SecurityAccountResolver } from './accounts/audited-account.resolver';
import { DeactivationService } from './accounts/deactivation.service';
import { StaffService } from './accounts/staff.service';
import { InvitationService } from './password-links/invitation.service';
import { PasswordLink } from './password-links/password-link.entity';
import { PasswordLinkResolver } from './password-links/password-link.resolver';
import { PasswordLinkService } from './password-links/password-link.service';
import { ResetService } from './password-links/reset.service';
import { CredentialService } from './sessions/credential.service';
import { DeviceResolver } from './sessions/device.resolver';
import { DeviceService } from './sessions/device.service';
import { Session } from './sessions/session.entity';
import { SessionResolver } from './sessions/session.resolver';
import { SessionService } from './sessions/session.service';
import { Authenticator } from './two-step/authenticator.entity';
import { AuthenticatorService } from './two-step/authenticator.service';
import { Passkey, PasskeyChallenge } from './two-step/passkey.entity';
import { PasskeyService } from './two-step/passkey.service';
import { RecoveryCode } from './two-step/recovery-code.entity';
import { TwoStepCheckService } from './two-step/two-step-check.service';
import { TwoStepResetService } from './two-step/two-step-reset.service';
import { TwoStepResolver } from './two-step/two-step.resolver';
import { TwoStepService } from './two-step/two-step.service';

export { Account } from './accounts/account.entity';
export { type AccountService, DEMO_ACCOUNTS, reserved } from './accounts/account.service';
export { AccountType, ClientKindEnum, RoleEnum } from './accounts/account.types';
export { toPerson, toPersonIfOpen } from './accounts/addressee';
export type { DeactivationService } from './accounts/deactivation.service';
export { hashNewPassword } from './accounts/passwords';
export type { StaffService } from './accounts/staff.service';
export {
  type InvitationService,
  isSomeoneElse,
  refuseIfSomeoneElse,
  refuseUnlessPending,
} from './password-links/invitation.service';
export { PasswordLink } from './password-links/password-link.entity';
export type { PasswordLinkService } from './password-links/password-link.service';
export { Session } from './sessions/session.entity';
export type { SessionService } from './sessions/session.service';
export { ConfirmInput } from './sessions/session.types';
export { onlySignsIn } from './sessions/sign-in-limits';

/** Who someone is: accounts, sessions, two-step sign-in, invitations and resets. */
export const identityModule = defineModule({
  entities: [Account, Session, PasswordLink, Authenticator, RecoveryCode, Passkey, PasskeyChallenge],
  resolvers: [
    AccountResolver,
    AuditedAccountResolver,
    SecurityAccountResolver,
    SessionResolver,
    DeviceResolver,
    TwoStepResolver,
    PasswordLinkResolver,
  ],
  create(platform: Platform, above: AuditServices & MailServices) {
    const { audit, edits, mail, securityEvents } = above;
    const accounts = new AccountService(platform, audit, edits);
    const sessions = new SessionService(platform, accounts, securityEvents);
    const passwordLinks = new PasswordLinkService(platform, accounts, mail, securityEvents);
    const [authenticators, passkeys] = [new AuthenticatorService(platform), new PasskeyService(platform)];
    const basics = { ...above, accounts, sessions, passwordLinks, authenticators, passkeys };
    const twoStepChecks = new TwoStepCheckService(platform, basics);
    const credentials = new CredentialService(platform, { ...basics, twoStepChecks });
    const deactivations = new DeactivationService(platform, basics);
    const use = { ...basics, twoStepChecks, credentials, deactivations };
    return {
      services: {
        accounts,
        sessions,
        passwordLinks,
        passkeys,
        twoStepChecks,
        credentials,
        deactivations,
        staff: new StaffService(platform, use),
        devices: new DeviceService(platform, use),
        invitations: new InvitationService(platform, accounts, passwordLinks, audit),
        resets: new ResetService(platform, use),
        twoStep: new TwoStepService(platform, use),
        twoStepResets: new TwoStepResetService(platform, use),
      },
      timed: {
        'expired sessions': () => sessions.removeExpired(),
        'abandoned authenticators': () => authenticators.removeAbandoned(),
        'expired passkey challenges': () => passkeys.removeExpired(),
      },
      start: () => accounts.prepare(),
    };
  },
});

export type IdentityServices = ServicesOf<typeof identityModule>;
