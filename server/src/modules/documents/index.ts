import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { ClientsServices } from '../clients';
import type { IdentityServices } from '../identity';
import type { NotifyServices } from '../notify';
import { DownloadResolver } from './downloads/download.resolver';
import { downloadRoutes } from './downloads/download.routes';
import { DownloadService } from './downloads/download.service';
import { NewFilesService } from './downloads/new-files.service';
import { FileTaken } from './downloads/taken.entity';
import { ClientFile } from './files/file.entity';
import { FileResolver } from './files/file.resolver';
import { FileService } from './files/file.service';
import { FilingService } from './files/filing.service';
import { FolderResolver } from './folders/folder.resolver';
import { FolderService } from './folders/folder.service';
import { FindingsService } from './reading/findings.service';
import { ReadingResolver } from './reading/reading.resolver';
import { ReadingService } from './reading/reading.service';
import { SlipFiler } from './reading/slip-filer';
import { TroubleService } from './reading/trouble.service';
import { UnlockService } from './reading/unlock.service';
import { WordIndex } from './reading/word-index';
import { QuarantineService } from './scanning/quarantine.service';
import { ScanResolver } from './scanning/scan.resolver';
import { ScanService } from './scanning/scan.service';
import { AdmissionService } from './uploads/admission.service';
import { DiscardService } from './uploads/discard.service';
import { NoticeService } from './uploads/notice.service';
import { UploadResolver } from './uploads/upload.resolver';
import { UploadService } from './uploads/upload.service';

export { ArchiveNames, safeSegment } from './downloads/archive-names';
export { ClientFile } from './files/file.entity';
export { answering, type Erasure, type FileService, lockFiles, type Relinking, visibleTo } from './files/file.service';
export { ClientFileType } from './files/file.types';
export { type MadeFile, makeFile } from './files/file-maker';
export type { Flat, FlatProblem, SealDetails, ShownLine, ShownPage, Source, Unsealed } from './reading/protocol';
export { askReader, runReader } from './reading/run-reader';
export { memberNamed } from './reading/whose-slip';
export { type OwnSlips, returnYearOf } from './reading/slip-filer';
export { mayBeOwn } from './reading/whose-slip';
export type { UploadService } from './uploads/upload.service';

/** Clients' files: their upload, scanning, reading and filing, and who takes them away. */
export const documentsModule = defineModule({
  entities: [ClientFile, FileTaken],
  resolvers: [FileResolver, UploadResolver, ScanResolver, ReadingResolver, DownloadResolver, FolderResolver],
  create(platform: Platform, above: AuditServices & IdentityServices & ClientsServices & NotifyServices) {
    const { audit } = above;
    const [index, slipFiler] = [new WordIndex(platform), new SlipFiler(platform, audit)];
    const files = new FileService(platform, audit, index);
    const filing = new FilingService(platform, { ...above, files, slipFiler });
    const troubles = new TroubleService(platform, above.notifier);
    const readings = new ReadingService(platform, { index, slipFiler, troubles });
    const [findings, unlocks] = [new FindingsService(platform), new UnlockService(platform, { audit, files })];
    const [newFiles, folders] = [new NewFilesService(platform), new FolderService(platform)];
    const downloads = new DownloadService(platform, audit);
    const quarantine = new QuarantineService(platform, above);
    const scans = new ScanService(platform, quarantine);
    const admissions = new AdmissionService(platform, above, files);
    const discards = new DiscardService(platform, audit);
    const notices = new NoticeService(platform, above);
    const uploads = new UploadService(platform, { admissions, audit, discards, files, quarantine });
    files.received.on((tx) => (platform.scanner ? scans : readings).wake(tx));
    quarantine.judged.on((tx) => readings.wake(tx));
    files.received.on((tx, file) => notices.announceIfComplete(tx, file));
    return {
      services: {
        admissions,
        files,
        downloads,
        quarantine,
        scans,
        discards,
        uploads,
        filing,
        findings,
        slipFiler,
        unlocks,
        newFiles,
        folders,
      },
      routes: [downloadRoutes(platform, downloads, newFiles)],
      timed: {
        'quiet batches': () => notices.announceQuietBatches(),
        'abandoned uploads': () => discards.removeAbandoned(),
        'unscanned files': () => scans.resume(),
        'unread files': () => readings.resume(),
        'troubled files': () => troubles.tellRest(),
      },
      async start(): Promise<void> {
        await scans.resume();
        await readings.resume();
      },
    };
  },
});

export type DocumentsServices = ServicesOf<typeof documentsModule>;
