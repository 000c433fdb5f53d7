import type { ReactNode } from 'react';
import { TodayPanel } from '../../features/dashboard/today-panel';
import { WaitingThreads } from '../../features/messages/threads/thread-rows';
import { RequestShortlist } from '../../features/returns/admin/request-shortlist';
import { BackupSummary } from '../../features/upkeep/backup-summary';
import { LaunchReminder } from '../../features/upkeep/launch-reminder';
import { Panels } from '../../ui/portal/panel';

export function AdminHome(): ReactNode {
  return (
    <TodayPanel>
      <Panels>
        <LaunchReminder />
        <WaitingThreads />
        <RequestShortlist title="Ready for Review" view="TO_REVIEW" />
        <RequestShortlist title="Longest Overdue" view="OVERDUE" />
        <RequestShortlist title="Due Next" view="DUE_SOON" />
        <BackupSummary />
      </Panels>
    </TodayPanel>
  );
}
