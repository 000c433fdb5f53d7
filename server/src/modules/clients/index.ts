import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import { ClientRecordResolver } from './client-record.resolver';
import { ClientRecordService } from './client-record.service';
import { ClientResolver } from './client.resolver';
import { ClientService } from './client.service';
import { DemoUserService } from './demo-user.service';
import { HistoryResolver } from './history.resolver';
import { historyExport } from './history.routes';
import { ImportResolver } from './import/import.resolver';
import { ImportService } from './import/import.service';
import { StaffResolver } from './staff.resolver';

export { BulkFailure, refuseIfTooMany } from './bulk';
export type { EmailChange } from './client-record.service';
export type { ClientService } from './client.service';
export { ClientType } from './client.types';
export { readClients, type Reading } from './import/read-clients';
export { collect } from './import/sheet';
export { type Reader, scope, type Scope, whoSee } from './scope';

/** The firm's clients, their import and their history, and who may see which. */
export const clientsModule = defineModule({
  entities: [],
  resolvers: [ClientResolver, ClientRecordResolver, StaffResolver, ImportResolver, HistoryResolver],
  create(platform: Platform, above: AuditServices & MailServices & IdentityServices) {
    const services = {
      clients: new ClientService(platform),
      clientRecords: new ClientRecordService(platform, above),
      demoUsers: new DemoUserService(platform, above.accounts, above.audit),
      imports: new ImportService(platform, above.invitations),
    };
    return { services, routes: [historyExport(above.audit)] };
  },
});

export type ClientsServices = ServicesOf<typeof clientsModule>;
