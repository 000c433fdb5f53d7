import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { OwingNotice } from '../../features/billing/my-invoices';
import { TroubledFiles } from '../../features/documents/reading/troubled-files';
import { RecentFiles } from '../../features/documents/recent-files';
import { useKeptFileList } from '../../features/documents/use-kept-file-list';
import { countFiles } from '../../features/documents/with-outbox';
import { countUnread } from '../../features/messages/reminders/reminder-read-kind';
import { UnreadReminders } from '../../features/messages/reminders/unread-reminders';
import { unreadAfter } from '../../features/messages/threads/kinds';
import { KeptThreads } from '../../features/messages/threads/kept-threads';
import { MyReturns } from '../../features/returns/my-returns';
import { NeededFromYou } from '../../features/returns/needed-from-you';
import { ToSignNotice } from '../../features/signing/to-sign-notice';
import { DashboardDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { usePending } from '../../lib/outbox/use-outbox';
import { tabPath } from '../../lib/portal-paths';
import { Counter, Counters } from '../../ui/portal/counters';
import { Panel, Panels, Split } from '../../ui/portal/panel';
import { InstallOffer } from './install/install-offer';
import { UnsentNotice } from './unsent-notice';

export function DashboardTab(): ReactNode {
  const query = useLiveQuery(DashboardDocument, {});
  const { files, reminders, unreadMessageCount, invoiceTotals } = query.data ?? {};
  const pending = usePending();
  useKeptFileList(files?.totalCount);
  return (
    <Panels>
      <UnsentNotice />
      <TroubledFiles files={query.data?.troubled.nodes} />
      <ToSignNotice count={query.data?.toSignCount} />
      <NeededFromYou query={query} />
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
      <OwingNotice totals={invoiceTotals} />
      <Split>
        <UnreadReminders query={query} />
        <Panels>
          <RecentFiles query={query} />

          <Panel
            title="Invoices"
            description="What you owe, what you have paid, and a copy of each."
            actions={<Link to={tabPath('invoices')}>See Your Invoices</Link>}
          />

          <InstallOffer />
        </Panels>
      </Split>
    </Panels>
  );
}
