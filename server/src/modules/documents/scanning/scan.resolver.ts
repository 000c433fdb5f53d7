import { Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { ScanState } from '#common/files/scan-states';
import { AdminOnly } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import type { DownloadService } from '../downloads/download.service';
import type { ClientFile } from '../files/file.entity';
import { ClientFileType } from '../files/file.types';
import type { QuarantineService } from './quarantine.service';
import type { ScanService } from './scan.service';
import { ScanStateEnum, ScanStatus } from './scan.types';

@Resolver(() => ClientFileType)
export class ScanResolver {
  constructor(
    private readonly services: { downloads: DownloadService; quarantine: QuarantineService; scans: ScanService },
  ) {}

  @FieldResolver(() => ScanStateEnum)
  scanState(@Root() file: ClientFile): ScanState {
    return this.services.downloads.scanState(file);
  }

  @AdminOnly()
  @Query(() => ScanStatus)
  scanStatus(@Ctx('viewer') viewer: Viewer): Promise<ScanStatus> {
    return this.services.scans.status(viewer);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Has an INFECTED or UNSCANNABLE file scanned again. Safe to repeat.' })
  async fileRescan(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    const { quarantine, scans } = this.services;
    await quarantine.reconsider(viewer, id, (tx) => scans.wake(tx));
  }
}
