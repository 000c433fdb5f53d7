import type { MigrationObject } from '@mikro-orm/core';
import { Accounts } from './accounts';
import { AuditNames } from './audit-names';
import { Calculator } from './calculator';
import { Chat } from './chat';
import { Clients } from './clients';
import { DeviceKeys } from './device-keys';
import { Enquiries } from './enquiries';
import { Factors } from './factors';
import { FileSearch } from './file-search';
import { Files } from './files';
import { Invoices } from './invoices';
import { Mail } from './mail';
import { MasterKeys } from './master-keys';
import { Messages } from './messages';
import { Newsletter } from './newsletter';
import { Operations } from './operations';
import { Oversight } from './oversight';
import { Push } from './push';
import { Reminders } from './reminders';
import { Requests } from './requests';
import { Scanning } from './scanning';

/** Applied in this order and recorded by name. Add to the end; a released migration is never edited or renamed. */
export const migrations: MigrationObject[] = [
  { name: 'accounts', class: Accounts },
  { name: 'mail', class: Mail },
  { name: 'files', class: Files },
  { name: 'enquiries', class: Enquiries },
  { name: 'newsletter', class: Newsletter },
  { name: 'calculator', class: Calculator },
  { name: 'chat', class: Chat },
  { name: 'clients', class: Clients },
  { name: 'master-keys', class: MasterKeys },
  { name: 'push', class: Push },
  { name: 'reminders', class: Reminders },
  { name: 'oversight', class: Oversight },
  { name: 'scanning', class: Scanning },
  { name: 'invoices', class: Invoices },
  { name: 'requests', class: Requests },
  { name: 'messages', class: Messages },
  { name: 'factors', class: Factors },
  { name: 'file-search', class: FileSearch },
  { name: 'operations', class: Operations },
  { name: 'audit-names', class: AuditNames },
  { name: 'device-keys', class: DeviceKeys },
];
