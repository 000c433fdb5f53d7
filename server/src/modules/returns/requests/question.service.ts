import { EDIT_CONFLICT } from '#common/edits';
import { answerInWords, isQuestion, readAnswer } from '#common/returns/questions';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { notFound, Refusal } from '../../../platform/refusal';
import { scope } from '../../clients';
import { invalid } from '../invalid';
import { lockItem, lockRequest, refuseIfClosed, reopen, settle } from './checklist';
import { ItemState, type RequestItem } from './item.entity';
import type { RequestAnswersAcceptInput, RequestItemAnswerInput } from './request.inputs';

function conflictOver(item: RequestItem): Refusal {
  const act = item.answer ? `answered “${answerInWords(item, item.answer)}”` : 'cleared this answer';
  return new Refusal({
    code: EDIT_CONFLICT,
    field: 'answer',
    message: `Someone else ${act}. Answer again to replace that.`,
  });
}

/** The answers to a checklist's questions. */
export class QuestionService {
  constructor(private readonly platform: Platform) {}

  /** One that staff take down, by phone or from paper, needs no review. */
  async answer(viewer: Viewer, { id, answer: typed, was }: RequestItemAnswerInput): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const found = await lockItem(tx, id, scope(viewer).sees('client'));
      if (!found) throw notFound('Item');
      const { request, item } = found;
      refuseIfClosed(request);
      if (!isQuestion(item)) throw invalid('answer', `"${item.label}" asks for a document.`);
      const { answer, problem } = readAnswer(item, typed);
      if (problem !== undefined) throw invalid('answer', problem);
      const isSame = answer === item.answer;
      if (isSame && (!answer || item.state === ItemState.ACCEPTED)) return;
      if (!isSame && was && (was.answer ?? null) !== item.answer) throw conflictOver(item);
      if (item.state === ItemState.ACCEPTED && !viewer.isAdmin)
        throw new Refusal({
          code: 'ITEM_ANSWERED',
          message: `"${item.label}" has already been accepted. Send us a message.`,
        });
      const state = viewer.isAdmin ? ItemState.ACCEPTED : ItemState.PROVIDED;
      tx.assign(item, { answer, state, clientNote: null, acceptedAs: null });
      if (!answer) reopen(request, item);
      settle(found, this.platform.clock.now());
    });
  }

  /** An answer that has changed since it was seen is left for another look. */
  acceptAll(viewer: Viewer, { id, answers }: RequestAnswersAcceptInput): Promise<number> {
    return this.platform.db.transaction(async (tx) => {
      const checklist = await lockRequest(tx, id, scope(viewer).sees('client'));
      refuseIfClosed(checklist.request);
      const seen = new Map(answers.map((each) => [each.id.toLowerCase(), each.answer]));
      const items = checklist.items.filter(
        (item) => item.state === ItemState.PROVIDED && !item.hidden && item.answer && item.answer === seen.get(item.id),
      );
      for (const item of items) item.state = ItemState.ACCEPTED;
      settle(checklist, this.platform.clock.now());
      return items.length;
    });
  }
}
