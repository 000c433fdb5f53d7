import { defineModule } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { ClientsServices } from '../clients';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import { ExportService } from './export/export.service';
import type { Sources } from './export/section';
import { PurgeService } from './purge/purge.service';
import { ClientRetention, Destruction } from './retention.entity';
import { RetentionResolver } from './retention.resolver';
import { retentionRoutes } from './retention.routes';
import { RetentionService } from './retention.service';

/** When a client leaves: the export of all that is theirs, how long it is kept, and its erasure. */
export const retentionModule = defineModule({
  entities: [ClientRetention, Destruction],
  resolvers: [RetentionResolver],
  create(platform: Platform, above: MailServices & IdentityServices & ClientsServices & Sources) {
    const retention = new RetentionService(platform, above.audit);
    const purges = new PurgeService(platform, above);
    above.clientRecords.deactivated.on((tx, { client }) => retention.closed(tx, client));
    above.merges.merging.on((tx, merge) => retention.merge(tx, merge));
    above.filing.moving.on((tx, move) => retention.refuseWithdrawal(tx, move));
    above.files.erasing.on((tx, erasure) => retention.refuseWithdrawal(tx, erasure));
    return {
      services: { retention, purges },
      routes: [retentionRoutes(above.audit, new ExportService(platform, above), purges)],
    };
  },
});
