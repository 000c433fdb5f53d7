import type { ReactNode } from 'react';
import { StaffPanel } from '../../features/clients/staff/staff-panel';
import { AccountSignIn } from '../../features/identity/sessions/account-sign-in';

export function StaffScreen(): ReactNode {
  return <StaffPanel details={(person) => <AccountSignIn key={person.id} person={person} />} />;
}
