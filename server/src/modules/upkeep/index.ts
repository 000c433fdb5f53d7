import { defineModule } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import { BackupRun, BackupSeriesRow } from './backups/backup.entity';
import { BackupResolver } from './backups/backup.resolver';
import { BackupService } from './backups/backup.service';
import { BackupRunner } from './backups/runner';
import { LaunchResolver } from './launch/launch.resolver';
import { LaunchService } from './launch/launch.service';

/** What keeps the installation itself well: its backups, and the launch checklist. */
export const upkeepModule = defineModule({
  entities: [BackupSeriesRow, BackupRun],
  resolvers: [BackupResolver, LaunchResolver],
  create(platform: Platform, above: AuditServices & MailServices & IdentityServices) {
    const backups = new BackupService(platform, new BackupRunner(platform, above), above.audit);
    const launch = new LaunchService(platform, { ...above, backups });
    return { services: { backups, launch }, timed: { 'the nightly backup': () => backups.startIfDue() } };
  },
});
