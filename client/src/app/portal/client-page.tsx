import { Tabs } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { InvoiceRecords } from '../../features/billing/records/invoice-records';
import { ClientHistory } from '../../features/clients/client-history';
import { ClientRecord } from '../../features/clients/client-record';
import { ClientFiles } from '../../features/documents/client-files';
import { AccountSignIn } from '../../features/identity/sessions/account-sign-in';
import { ClientReminders } from '../../features/messages/reminders/reminders-panel';
import { ClientMessages } from '../../features/messages/threads/thread-panels';
import { ClientRecords } from '../../features/retention/client-records';
import { ClientRequests } from '../../features/returns/admin/client-requests';
import type { PersonFragment } from '../../gql/graphql';
import { useParam } from '../../lib/use-param';

interface ClientSection {
  /** Its address is `?tab=admin&panel=clients&client=ID&section=NAME`, so a name never changes. */
  name: string;
  label: string;
  Section: ComponentType<{ client: PersonFragment; getsMail: boolean }>;
}

/** The first is the default. */
const sections: [ClientSection, ...ClientSection[]] = [
  { name: 'files', label: 'Files', Section: ClientFiles },
  { name: 'requests', label: 'Requests', Section: ClientRequests },
  { name: 'messages', label: 'Messages', Section: ClientMessages },
  { name: 'reminders', label: 'Reminders', Section: ClientReminders },
  { name: 'invoices', label: 'Invoices', Section: InvoiceRecords },
  { name: 'sign-in', label: 'Sign-in', Section: ({ client }) => <AccountSignIn person={client} /> },
  { name: 'history', label: 'History', Section: ClientHistory },
  { name: 'records', label: 'Records', Section: ClientRecords },
];

/** Everything about one client, with a section from each feature. */
export function ClientPage({ clientId }: { clientId: string }): ReactNode {
  const [asked, setSection] = useParam('section');
  const current = sections.find(({ name }) => name === asked) ?? sections[0];
  return (
    <ClientRecord clientId={clientId}>
      {(client, getsMail) => (
        <Tabs value={current.name} onChange={(name) => setSection(name ?? '')} keepMounted={false}>
          <Tabs.List aria-label="About this client">
            {sections.map(({ name, label }) => (
              <Tabs.Tab key={name} value={name} mih={44}>
                {label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value={current.name} pt={24}>
            <current.Section client={client} getsMail={getsMail} />
          </Tabs.Panel>
        </Tabs>
      )}
    </ClientRecord>
  );
}
