import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { Needs } from '../../../graphql/access';
import type { Viewer } from '../../../graphql/context';
import { RunKind } from './backup.entity';
import type { BackupService } from './backup.service';
import { BackupStartPayload, BackupStatus } from './backup.types';

@Resolver()
export class BackupResolver {
  constructor(private readonly services: { backups: BackupService }) {}

  @Needs('settings')
  @Query(() => BackupStatus)
  backups(): Promise<BackupStatus> {
    return this.services.backups.status();
  }

  @Needs('settings')
  @Mutation(() => BackupStartPayload, { description: 'Queues a backup. `backups` says how it goes.' })
  async backupStart(@Ctx('viewer') viewer: Viewer): Promise<BackupStartPayload> {
    return { isNew: await this.services.backups.start(viewer, RunKind.BACKUP) };
  }

  @Needs('settings')
  @Mutation(() => BackupStartPayload, { description: 'Queues a restore of the newest backup into a scratch database.' })
  async backupVerify(@Ctx('viewer') viewer: Viewer): Promise<BackupStartPayload> {
    return { isNew: await this.services.backups.start(viewer, RunKind.CHECK) };
  }
}
