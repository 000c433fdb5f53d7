import type { ReactNode } from 'react';
import { AccountInformation } from '../../features/identity/profile/account-information';
import { PasswordPanel } from '../../features/identity/profile/password-panel';
import { ProfilePanel } from '../../features/identity/profile/profile-panel';
import { SessionsPanel } from '../../features/identity/sessions/sessions-panel';
import { TwoStepPanel } from '../../features/identity/two-step/two-step-panel';
import { PushPanel } from '../../features/notify/push-panel';
import { MyRecords } from '../../features/retention/my-records';
import { Panels, Split } from '../../ui/portal/panel';

export function ProfileTab(): ReactNode {
  return (
    <Split wide="first">
      <Panels>
        <ProfilePanel />
        <TwoStepPanel />
        <SessionsPanel />
      </Panels>
      <Panels>
        <AccountInformation />
        <PushPanel />
        <PasswordPanel />
        <MyRecords />
      </Panels>
    </Split>
  );
}
