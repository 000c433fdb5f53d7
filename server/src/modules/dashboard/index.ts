import { defineModule } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { ClientsServices } from '../clients';
import type { MailServices } from '../mail';
import type { MessagesServices } from '../messages';
import type { ReturnsServices } from '../returns';
import type { SigningServices } from '../signing';
import { ClientCounts } from './client-counts';
import { clientListExport } from './client-list.routes';
import { TodayResolver } from './today.resolver';
import { TodayService } from './today.service';

/** What is waiting, across the other modules: Today, and each client's counts. */
export const dashboardModule = defineModule({
  entities: [],
  resolvers: [TodayResolver],
  create(
    platform: Platform,
    above: AuditServices & MailServices & ClientsServices & MessagesServices & ReturnsServices & SigningServices,
  ) {
    const clientCounts = new ClientCounts(platform);
    return {
      services: { clientCounts, today: new TodayService(platform, above) },
      routes: [clientListExport(above.audit, above.clients, clientCounts)],
    };
  },
});
