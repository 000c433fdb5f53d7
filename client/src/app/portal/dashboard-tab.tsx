import type { ReactNode } from 'react';
import { InvoicesLink } from '../../features/billing/my-invoices';
import { RecentFiles } from '../../features/documents/recent-files';
import { useKeptFileList } from '../../features/documents/use-kept-file-list';
import { countFiles } from '../../features/documents/with-outbox';
import { countUnread } from '../../features/messages/reminders/reminder-read-kind';
import { UnreadReminders } from '../../features/messages/reminders/unread-reminders';
import { unreadAfter } from '../../features/messages/threads/kinds';
import { KeptThreads } from '../../features/messages/threads/kept-threads';
import { MyReturns } from '../../features/returns/my-returns';
import { DashboardDocument, PastRequestsDocument } from '../../gql/graphql';
import { useKept } from '../../lib/apollo/use-kept';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { usePending } from '../../lib/outbox/use-outbox';
import { tabPath } from '../../lib/portal-paths';
import { Counter, Counters } from '../../ui/portal/counters';
import { Panels, Split } from '../../ui/portal/panel';
import { InstallOffer } from './install/install-offer';
import { NextSteps } from './next-steps';
import { UnsentNotice } from './unsent-notice';

export function DashboardTab(): ReactNode {
  const query = useLiveQuery(DashboardDocument, {});
  const { files, reminders, unreadMessageCount, invoiceTotals, myRequests } = query.data ?? {};
  const pending = usePending();
  useKeptFileList(files?.totalCount);
  useKept(PastRequestsDocument, {}, myRequests?.length);
  return (
    <Panels>
      <UnsentNotice />
      <NextSteps query={query} />
      <MyReturns query={query} />
      <KeptThreads />
      <Counters>
        <Counter label="Total Files" value={files && countFiles(files, pending)} to={tabPath('files')} />
        <Counter
          label="Messages"
          value={unreadMessageCount && unreadAfter(unreadMessageCount, pending)}
          to={tabPath('messages')}
        />
        <Counter label="Unread Reminders" value={reminders && countUnread(reminders, pending)} />
      </Counters>
      <Split>
        <UnreadReminders query={query} />
        <Panels>
          <RecentFiles query={query} />
          <InvoicesLink totals={invoiceTotals} />
          <InstallOffer />
        </Panels>
      </Split>
    </Panels>
  );
}
