import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import { ClientAccess, REACH_SQL } from './access/access.entity';
import { AccessResolver } from './access/access.resolver';
import { AccessService } from './access/access.service';
import { ClientInvitationService } from './access/client-invitation.service';
import { ReaderService } from './access/reader.service';
import { AddressService } from './address.service';
import { AssignmentService } from './assignment.service';
import { BulkRun, BulkStep } from './bulk/bulk-run.entity';
import { BulkResolver } from './bulk/bulk.resolver';
import { BulkService } from './bulk/bulk.service';
import { Steps } from './bulk/steps';
import { ClientRecordResolver } from './client-record.resolver';
import { ClientRecordService } from './client-record.service';
import { Client } from './client.entity';
import { ClientResolver } from './client.resolver';
import { ClientService } from './client.service';
import { DemoUserService } from './demo-user.service';
import { HistoryResolver } from './history.resolver';
import { historyExport } from './history.routes';
import { HouseholdResolver } from './households/household.resolver';
import { HouseholdService } from './households/household.service';
import { MergeService } from './households/merge.service';
import { ImportResolver } from './import/import.resolver';
import { ImportService } from './import/import.service';
import { StaffResolver } from './staff.resolver';

export { ClientAccess } from './access/access.entity';
export type { AccessService } from './access/access.service';
export { toContact } from './access/contact';
export { type ReaderService, SHARING_A_LOGIN } from './access/reader.service';
export type { EmailChange } from './address.service';
export { reasonFor } from './bulk/bulk.service';
export { BulkFailure, refuseIfTooMany } from './bulk/failure';
export { Client, loadClient, lockClient, lockClients, refuseIfDeactivated } from './client.entity';
export type { ClientService } from './client.service';
export { type ClientFilter, ClientStatus, ClientType } from './client.types';
export { HISTORY_COLUMNS } from './history.routes';
export type { Merge } from './households/merge.service';
export { type Plan, planImport, stepsOf } from './import/plan';
export { NO_HEADINGS, readClients, type Reading } from './import/read-clients';
export { collect } from './import/sheet';
export { accessEnded, historyOf, listed, type Reader, scope, type Scope } from './scope';

/** The firm's clients, their import and their history, and who may see which. */
export const clientsModule = defineModule({
  entities: [Client, ClientAccess, BulkRun, BulkStep],
  resolvers: [
    ClientResolver,
    ClientRecordResolver,
    AccessResolver,
    HouseholdResolver,
    StaffResolver,
    ImportResolver,
    BulkResolver,
    HistoryResolver,
  ],
  create(platform: Platform, above: AuditServices & MailServices & IdentityServices) {
    above.sessions.reachSql = REACH_SQL;
    const [access, readers] = [new AccessService(platform, above), new ReaderService(above)];
    const clientRecords = new ClientRecordService(platform, above);
    const use = { ...above, access, readers, clientRecords };
    const addresses = new AddressService(platform, use);
    const households = new HouseholdService(platform, { ...use, addresses });
    above.accounts.demoMade.on(async (tx, account) => account.isAdmin || access.selfOf(tx, account));
    const [assignments, clients] = [new AssignmentService(platform, use), new ClientService(platform)];
    const clientInvitations = new ClientInvitationService(platform, use);
    const bulkSteps = new Steps({ ...use, addresses, assignments, clientInvitations, households });
    const bulk = new BulkService(platform, { assignments, clients, bulkSteps });
    const services = {
      access,
      addresses,
      readers,
      clientRecords,
      households,
      assignments,
      bulk,
      bulkSteps,
      clientInvitations,
      clients,
      demoUsers: new DemoUserService(platform, above.accounts, above.audit),
      imports: new ImportService(platform, { ...use, bulk }),
      merges: new MergeService(platform, { ...use, households }),
    };
    return { services, routes: [historyExport(above.audit)], timed: { 'old bulk runs': () => bulk.removeOld() } };
  },
});

export type ClientsServices = ServicesOf<typeof clientsModule>;
