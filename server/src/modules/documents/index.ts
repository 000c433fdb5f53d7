import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { ClientsServices } from '../clients';
import type { IdentityServices } from '../identity';
import type { NotifyServices } from '../notify';
import { DownloadService } from './files/download.service';
import { ClientFile } from './files/file.entity';
import { FileResolver } from './files/file.resolver';
import { fileRoutes } from './files/file.routes';
import { FileService } from './files/file.service';
import { QuarantineService } from './scanning/quarantine.service';
import { ScanResolver } from './scanning/scan.resolver';
import { ScanService } from './scanning/scan.service';
import { AdmissionService } from './uploads/admission.service';
import { DiscardService } from './uploads/discard.service';
import { NoticeService } from './uploads/notice.service';
import { UploadResolver } from './uploads/upload.resolver';
import { UploadService } from './uploads/upload.service';

export { ArchiveNames, safeSegment } from './files/archive-names';
export { ClientFile } from './files/file.entity';
export { type FileService, visibleTo } from './files/file.service';
export { ClientFileType } from './files/file.types';
export type { UploadService } from './uploads/upload.service';

/** Clients' files: their upload, their scanning, and who takes them away. */
export const documentsModule = defineModule({
  entities: [ClientFile],
  resolvers: [FileResolver, UploadResolver, ScanResolver],
  create(platform: Platform, above: AuditServices & IdentityServices & ClientsServices & NotifyServices) {
    const { audit } = above;
    const files = new FileService(platform, audit);
    const downloads = new DownloadService(platform, audit);
    const quarantine = new QuarantineService(platform, above);
    const scans = new ScanService(platform, quarantine);
    const admissions = new AdmissionService(platform, above, files);
    const discards = new DiscardService(platform, audit);
    const notices = new NoticeService(platform, above);
    const uploads = new UploadService(platform, { admissions, audit, discards, files, quarantine });
    files.received.on((tx) => scans.wake(tx));
    files.received.on((tx, file) => notices.announceIfComplete(tx, file));
    return {
      services: { admissions, files, downloads, quarantine, scans, discards, uploads },
      routes: [fileRoutes(downloads)],
      timed: {
        'quiet batches': () => notices.announceQuietBatches(),
        'abandoned uploads': () => discards.removeAbandoned(),
        'unscanned files': () => scans.resume(),
      },
      start: () => scans.resume(),
    };
  },
});

export type DocumentsServices = ServicesOf<typeof documentsModule>;
