import type { ReactNode } from 'react';
import { formatDate } from '#common/time';
import { useViewer } from '../../../lib/session/use-session';
import { Facts } from '../../../ui/portal/facts';
import { Panel } from '../../../ui/portal/panel';

export function AccountInformation(): ReactNode {
  const { isAdmin, createdAt } = useViewer();
  return (
    <Panel title="Account Information">
      <Facts facts={{ 'Account Type': isAdmin ? 'Administrator' : 'Client', 'Member Since': formatDate(createdAt) }} />
    </Panel>
  );
}
