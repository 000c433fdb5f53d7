import { Tabs } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ComponentType, ReactNode } from 'react';
import { contactableStatuses } from '#common/clients';
import { may, type Permission } from '#common/permissions';
import { BillingDesk } from '../../features/billing/billing-desk';
import { ClientHistory } from '../../features/clients/client-history';
import { ClientRecord } from '../../features/clients/client-record';
import { AccessPanel } from '../../features/clients/household/access-panel';
import { HouseholdPanel } from '../../features/clients/household/household-panel';
import { useFeatures } from '../../features/dashboard/use-features';
import { ClientFiles } from '../../features/documents/client-files';
import { AccountSignIn } from '../../features/identity/sessions/account-sign-in';
import { ClientReminders } from '../../features/messages/reminders/reminders-panel';
import { ClientMessages } from '../../features/messages/threads/messages-panel';
import { ClientRecords } from '../../features/retention/client-records';
import { ClientRequests } from '../../features/returns/admin/client-requests';
import { ClientReturns } from '../../features/returns/tracker/client-returns';
import { ClientSignatures } from '../../features/signing/staff/request-list';
import type { Feature, PersonFragment, WholeClientFragment } from '../../gql/graphql';
import { useViewer } from '../../lib/session/use-session';
import { useParam } from '../../lib/use-param';
import { EmptyState } from '../../ui/portal/empty-state';
import { Panels, Split } from '../../ui/portal/panel';

interface ClientSection {
  /** Its address is `?tab=admin&panel=clients&client=ID&section=NAME`, so a name never changes. */
  name: string;
  label: string;
  needs?: Permission;
  /** Its tab is there only while this is in use, or all screens are shown. */
  feature?: Feature;
  Section: ComponentType<{ client: PersonFragment; record: WholeClientFragment; getsMail: boolean }>;
}

const Household: ClientSection['Section'] = ({ record }) => (
  <Split>
    <AccessPanel client={record} />
    <HouseholdPanel client={record} />
  </Split>
);

const SignIns: ClientSection['Section'] = ({ record: { logins } }) =>
  logins.length > 0 ? (
    <Panels>
      {logins.map(({ account }) => (
        <AccountSignIn key={account.id} person={account} />
      ))}
    </Panels>
  ) : (
    <EmptyState title="Nobody signs in for this client" />
  );

const getsMail = ({ status, logins }: WholeClientFragment): boolean =>
  logins.length > 0 && contactableStatuses.some((each) => each === status);

/** The first is the default. */
const sections: [ClientSection, ...ClientSection[]] = [
  { name: 'files', label: 'Files', Section: ClientFiles },
  { name: 'returns', label: 'Returns', feature: 'RETURNS', Section: ClientReturns },
  { name: 'requests', label: 'Requests', Section: ClientRequests },
  { name: 'signatures', label: 'Signatures', feature: 'SIGNING', Section: ClientSignatures },
  { name: 'messages', label: 'Messages', Section: ClientMessages },
  { name: 'reminders', label: 'Reminders', Section: ClientReminders },
  { name: 'invoices', label: 'Invoices', Section: BillingDesk },
  { name: 'household', label: 'Access and Household', Section: Household },
  { name: 'sign-in', label: 'Sign-in', needs: 'everyClient', Section: SignIns },
  { name: 'history', label: 'History', Section: ClientHistory },
  { name: 'records', label: 'Records', Section: ClientRecords },
];

/** Everything about one client, with a section from each feature. */
export function ClientPage({ clientId }: { clientId: string }): ReactNode {
  const [asked, setSection] = useParam('section');
  const [viewer, { isListed }] = [useViewer(), useFeatures()];
  // Its menu has no "All screens".
  const onPhone = useMediaQuery('(max-width: 1099px)');
  const allowed = sections.filter(({ needs }) => !needs || may(viewer, needs));
  const current = allowed.find(({ name }) => name === asked) ?? sections[0];
  const shown = allowed.filter((each) => onPhone || isListed(each.feature) || each === current);
  return (
    <ClientRecord clientId={clientId}>
      {(client) => (
        <Tabs value={current.name} onChange={(name) => setSection(name ?? '')} keepMounted={false}>
          <Tabs.List aria-label="About this client">
            {shown.map(({ name, label }) => (
              <Tabs.Tab key={name} value={name} mih={44} px={9}>
                {label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value={current.name} pt={24}>
            <current.Section client={client.account} record={client} getsMail={getsMail(client)} />
          </Tabs.Panel>
        </Tabs>
      )}
    </ClientRecord>
  );
}
