import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { ClientsServices } from '../clients';
import type { DocumentsServices } from '../documents';
import type { MessagesServices } from '../messages';
import type { NotifyServices } from '../notify';
import { FileItemsResolver } from './documents/file-items.resolver';
import { ItemFilesService } from './documents/item-files.service';
import { AnswerService } from './requests/answer.service';
import { BoardService } from './requests/board.service';
import { RequestItem } from './requests/item.entity';
import { ItemResolver } from './requests/item.resolver';
import { RequestNoticeService } from './requests/request-notice.service';
import { DocumentRequest } from './requests/request.entity';
import { RequestResolver } from './requests/request.resolver';
import { RequestService } from './requests/request.service';
import { ReviewService } from './requests/review.service';
import { RequestTemplate } from './templates/template.entity';
import { TemplateResolver } from './templates/template.resolver';
import { TemplateService } from './templates/template.service';

export type { BoardService } from './requests/board.service';
export { settle } from './requests/checklist';
export { AcceptedAs, ItemState, RequestItem } from './requests/item.entity';
export { DocumentRequest, RequestState } from './requests/request.entity';
export { RequestView } from './requests/request.inputs';
export { starterTemplates } from './templates/starter-templates';

/** What the firm needs for a client's return: requests, their checklists, and templates. */
export const returnsModule = defineModule({
  entities: [DocumentRequest, RequestItem, RequestTemplate],
  resolvers: [RequestResolver, ItemResolver, FileItemsResolver, TemplateResolver],
  create(
    platform: Platform,
    above: AuditServices & ClientsServices & NotifyServices & DocumentsServices & MessagesServices,
  ) {
    const { audit, edits, files, filing, quarantine, readers } = above;
    const board = new BoardService(platform);
    const requestNotices = new RequestNoticeService(platform, { ...above, board });
    const answers = new AnswerService(platform, { ...above, board });
    const requests = new RequestService(platform, readers, requestNotices, audit, edits);
    const reviews = new ReviewService(platform, { ...above, requestNotices });
    const requestTemplates = new TemplateService(platform, audit, edits);
    const itemFiles = new ItemFilesService(platform);
    files.received.on((tx, file) => itemFiles.arrived(tx, file));
    files.relinked.on((tx, relinking) => itemFiles.relinked(tx, relinking));
    filing.accepted.on((tx, file) => itemFiles.accepted(tx, file));
    quarantine.held.on((tx, file) => itemFiles.ceased(tx, file.requestItemIds));
    quarantine.released.on((tx, file) => itemFiles.arrived(tx, file));
    above.slipFiler.found.on((tx, slips) => itemFiles.slipsFound(tx, slips));
    above.admissions.clientOfItem = (tx, itemId) => itemFiles.clientOf(tx, itemId);
    above.merges.merging.on((tx, merge) => requests.makeRoomForMerge(tx, merge));
    above.clientRecords.deactivated.on((tx, { client, actor }) => requests.closeAllOf(tx, client, actor));
    return {
      services: { board, requestNotices, answers, requests, reviews, requestTemplates },
      timed: { 'request follow-ups': () => requestNotices.sendScheduled() },
    };
  },
});

export type ReturnsServices = ServicesOf<typeof returnsModule>;
