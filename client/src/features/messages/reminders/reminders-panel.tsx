import type { ReactNode } from 'react';
import type { PersonFragment } from '../../../gql/graphql';
import { Panels, Split } from '../../../ui/portal/panel';
import { RecentReminders } from './recent-reminders';
import { SendReminder } from './send-reminder';

export function RemindersPanel(): ReactNode {
  return (
    <Panels>
      <SendReminder />
      <RecentReminders />
    </Panels>
  );
}

export function ClientReminders({ client }: { client: PersonFragment }): ReactNode {
  return (
    <Split wide="first">
      <RecentReminders clientId={client.id} />
      <SendReminder client={client} />
    </Split>
  );
}
