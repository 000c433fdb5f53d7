import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import { type BillingServices, Invoice } from '../billing';
import type { ClientsServices } from '../clients';
import type { DocumentsServices } from '../documents';
import type { IdentityServices } from '../identity';
import type { MessagesServices } from '../messages';
import type { NotifyServices } from '../notify';
import { CalendarFeed } from './calendar/feed.entity';
import { FeedResolver } from './calendar/feed.resolver';
import { FeedService } from './calendar/feed.service';
import { FileItemsResolver } from './documents/file-items.resolver';
import { ItemFilesService } from './documents/item-files.service';
import { TaxProfile } from './profiles/profile.entity';
import { TaxProfileResolver } from './profiles/profile.resolver';
import { ProfileService } from './profiles/profile.service';
import { AnswerService } from './requests/answer.service';
import { BoardService } from './requests/board.service';
import { RequestItem } from './requests/item.entity';
import { ItemResolver } from './requests/item.resolver';
import { QuestionResolver } from './requests/question.resolver';
import { QuestionService } from './requests/question.service';
import { RequestNoticeService } from './requests/request-notice.service';
import { DocumentRequest } from './requests/request.entity';
import { RequestResolver } from './requests/request.resolver';
import { RequestService } from './requests/request.service';
import { ReviewService } from './requests/review.service';
import { SendService } from './requests/send.service';
import { RolloverResolver } from './rollover/rollover.resolver';
import { RolloverService } from './rollover/rollover.service';
import { YearChecklistService } from './rollover/year-checklists.service';
import { SavedReturnSettings } from './settings/settings.entity';
import { ReturnSettingsResolver } from './settings/settings.resolver';
import { ReturnSettingsService } from './settings/settings.service';
import { ReturnBulkService } from './tax-returns/bulk.service';
import { OwnReturnsService } from './tax-returns/own-returns.service';
import { ReturnEvent, TaxReturn } from './tax-returns/return.entity';
import { ReturnResolver } from './tax-returns/return.resolver';
import { returnsExport } from './tax-returns/return.routes';
import { ReturnService } from './tax-returns/return.service';
import { StageService } from './tax-returns/stage.service';
import { TableService } from './tax-returns/table.service';
import { ReturnUpkeepService } from './tax-returns/upkeep.service';
import { RequestTemplate } from './templates/template.entity';
import { TemplateResolver } from './templates/template.resolver';
import { TemplateService } from './templates/template.service';

export type { BoardService } from './requests/board.service';
export { settle } from './requests/checklist';
export { AcceptedAs, ItemState, RequestItem } from './requests/item.entity';
export { DocumentRequest, RequestState } from './requests/request.entity';
export { RequestView } from './requests/request.inputs';
export { TaxProfile } from './profiles/profile.entity';
export { ReturnEvent, TaxReturn } from './tax-returns/return.entity';
export { starterTemplates } from './templates/starter-templates';

/** Returns, their deadlines, and what the firm needs for them: requests, their checklists, and templates. */
export const returnsModule = defineModule({
  entities: [
    DocumentRequest,
    RequestItem,
    RequestTemplate,
    TaxReturn,
    ReturnEvent,
    TaxProfile,
    SavedReturnSettings,
    CalendarFeed,
  ],
  resolvers: [
    RequestResolver,
    ItemResolver,
    QuestionResolver,
    FileItemsResolver,
    TemplateResolver,
    ReturnResolver,
    TaxProfileResolver,
    ReturnSettingsResolver,
    RolloverResolver,
    FeedResolver,
  ],
  create(
    platform: Platform,
    above: AuditServices &
      IdentityServices &
      ClientsServices &
      NotifyServices &
      DocumentsServices &
      BillingServices &
      MessagesServices,
  ) {
    const { audit, edits, files, filing, quarantine, readers } = above;
    const board = new BoardService(platform);
    const requestNotices = new RequestNoticeService(platform, { ...above, board });
    const answers = new AnswerService(platform, { ...above, board });
    const requests = new RequestService(platform, requestNotices, audit, edits);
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

    const returnTable = new TableService(platform);
    const returnStages = new StageService(platform);
    const returnUpkeep = new ReturnUpkeepService(platform);
    const taxProfiles = new ProfileService(platform, above);
    const calendarFeeds = new FeedService(platform, above);
    const yearChecklists = new YearChecklistService(platform, { ...above, requestNotices, requestTemplates });
    const rollovers = new RolloverService(platform, { audit, yearChecklists });
    above.issuing.clientOfReturn = (tx, id) => returnStages.clientOf(tx, id);
    returnUpkeep.combining.on((tx, { kept, duplicate }) =>
      tx.nativeUpdate(Invoice, { returnId: duplicate.id }, { returnId: kept.id }),
    );
    above.slipFiler.found.on((tx, slips) => returnStages.slipsFound(tx, slips));
    above.merges.merging.on((tx, merge) => taxProfiles.makeRoomForMerge(tx, merge));
    above.merges.merging.on((tx, merge) => returnUpkeep.makeRoomForMerge(tx, merge));
    above.clientRecords.updated.on((tx, client) => returnUpkeep.follow(tx, client));
    above.clientRecords.deactivated.on((tx, { client, actor }) => returnUpkeep.closeAllOf(tx, client, actor));
    above.clientRecords.deactivated.on((tx, { client }) => taxProfiles.pause(tx, client));
    above.staff.removed.on((tx, member) => returnUpkeep.unassign(tx, member));
    above.staff.removed.on((tx, member) => calendarFeeds.end(tx, member));
    return {
      services: {
        board,
        requestNotices,
        answers,
        requests,
        reviews,
        requestTemplates,
        returnTable,
        returnStages,
        returnUpkeep,
        taxProfiles,
        calendarFeeds,
        rollovers,
        questions: new QuestionService(platform),
        requestSends: new SendService(platform, readers, requestNotices),
        returns: new ReturnService(platform, edits),
        returnBulk: new ReturnBulkService(platform, { ...above, requests, returnTable }),
        ownReturns: new OwnReturnsService(platform),
        returnSettings: new ReturnSettingsService(platform, above),
      },
      routes: [returnsExport(platform, audit, returnTable), calendarFeeds.routes()],
      timed: {
        'returns of changed clients': () => returnUpkeep.followAll(),
        'repeating work': () => taxProfiles.makeDue(),
        'held checklists': () => yearChecklists.giveHeld(),
        'request follow-ups': () => requestNotices.sendScheduled(),
      },
    };
  },
});

export type ReturnsServices = ServicesOf<typeof returnsModule>;
