import { type AnswerFields, answerLabels, answerLimits, answerSchema, linesOf } from '#common/chat/answer-fields';
import { mergeEdit } from '#common/edits';
import { firm } from '#common/firm/current';
import type { Viewer } from '../../../graphql/context';
import { isUuid, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService, EditService } from '../../audit';
import type { PublishedSite } from '../../firm';
import { StoredAnswer } from './answer.entity';
import type { ChatAnswerSaveInput, ChatAnswerType, ChatQuestionAttachInput } from './answer.types';
import { asSettingsStand, withoutPage } from './answers/as-settings-stand';
import { shippedAnswers } from './answers/shipped';
import english from './assistant/english.json';
import { wordingKey } from './assistant/terms';
import type { WrittenAnswer } from './assistant/types';
import type { UnansweredService } from './unanswered.service';

const BLANK: AnswerFields = { question: '', text: '', link: '', wordings: '', status: 'On' };
const SHIPPED = new Map(shippedAnswers.map((answer) => [answer.id, answer]));

const OFF = { text: english.replies.inWhole.unknown, link: '', refers: true };

let standing: { settings: object; answers: Map<string, WrittenAnswer> } | undefined;

function shippedNow(id: string): WrittenAnswer | undefined {
  if (standing?.settings !== firm) {
    standing = { settings: firm, answers: new Map(shippedAnswers.map((one) => [one.id, asSettingsStand(one)])) };
  }
  return standing.answers.get(id);
}

function originalOf(id: string): AnswerFields {
  const { question, text, link } = shippedNow(id) ?? BLANK;
  return { ...BLANK, question, text, link };
}

/** The assistant's answers: those that ship, as the firm has changed them, and the firm's own. */
export class ChatAnswerService {
  constructor(
    private readonly platform: Platform,
    private readonly services: {
      audit: AuditService;
      edits: EditService;
      unanswered: UnansweredService;
      publishedSite: PublishedSite;
    },
  ) {}

  /** The firm's own come first. */
  async list(): Promise<ChatAnswerType[]> {
    const rows = await this.platform.db.em().findAll(StoredAnswer, { orderBy: { id: 'asc' } });
    const stored = new Map(rows.map(({ id, fields }) => [id, fields]));
    return [...[...stored.keys()].filter(isUuid), ...SHIPPED.keys()].map((id) => ({
      id,
      ...originalOf(id),
      ...stored.get(id),
      isShipped: SHIPPED.has(id),
      isEdited: stored.has(id),
      // Once the firm has written something in its place, it is an answer like any other.
      isReferral: Boolean(SHIPPED.get(id)?.refers && !stored.get(id)?.text),
    }));
  }

  /** As the assistant uses them. One that is off still catches its questions, or a neighbour would answer them. */
  async written(): Promise<WrittenAnswer[]> {
    const answers = await this.list();
    const asShipped = answers.filter(({ id, text, status }) => status === 'On' && text === shippedNow(id)?.text);
    const { leadsSomewhere } = await this.services.publishedSite.edition();
    const isAsShipped = (id: string): boolean => asShipped.some((answer) => answer.id === id);
    return answers.map(({ id, question, text, link, wordings, status, isReferral }) => {
      const shipped = shippedNow(id);
      const isLinked = leadsSomewhere(link);
      const said = !isLinked && text === shipped?.text ? withoutPage(shipped) : text;
      return {
        id,
        question,
        phrasings: shipped ? [shipped.question, ...shipped.phrasings] : [],
        taught: [...(question === shipped?.question ? [] : [question]), ...linesOf(wordings)],
        covers: isAsShipped(id) ? shipped?.covers?.filter(isAsShipped) : [],
        ...(status === 'On' && said ? { text: said, link: isLinked ? link : '', refers: isReferral } : OFF),
      };
    });
  }

  async save(viewer: Viewer, { id, was, answersQuestionId, ...input }: ChatAnswerSaveInput): Promise<void> {
    if (!SHIPPED.has(id) && !isUuid(id)) throw notFound('Answer');
    const mine = parseInput(answerSchema, input);
    await this.change(async (tx) => {
      const theirs = await this.find(tx, id);
      // One that a colleague has deleted meanwhile is saved whole, as a new one is.
      const edit = theirs ? { was: was ?? originalOf(id), theirs } : { was: BLANK, theirs: BLANK };
      const { values } = await this.services.edits.merge(tx, viewer, id, { ...edit, labels: answerLabels, mine });
      await this.store(tx, viewer, id, edit.theirs, values);
      if (answersQuestionId) await this.services.unanswered.remove(tx, answersQuestionId);
    });
  }

  /** Adds to what is stored, so two people can teach one answer at once. */
  async attach(viewer: Viewer, { id, answerId, wording }: ChatQuestionAttachInput): Promise<void> {
    if (!wordingKey(wording)) {
      throw new Refusal({ code: 'INVALID_INPUT', field: 'wording', message: 'The wording is required.' });
    }
    await this.change(async (tx) => {
      const answer = await this.find(tx, answerId);
      if (!answer) throw notFound('Answer');
      const taught = parseInput(answerSchema, { ...answer, wordings: `${answer.wordings}\n${wording}` });
      await this.store(tx, viewer, answerId, answer, taught);
      await this.services.unanswered.remove(tx, id);
    });
  }

  /** A shipped answer goes back to the original. The audit log keeps what was lost. */
  async delete(viewer: Viewer, id: string): Promise<void> {
    await this.change(async (tx) => {
      const theirs = await this.find(tx, id);
      if (!theirs || (await tx.nativeDelete(StoredAnswer, { id })) === 0) return;
      const { changes } = mergeEdit({ labels: answerLabels, was: theirs, mine: originalOf(id), theirs });
      const action = SHIPPED.has(id) ? 'CHAT_ANSWER_RESTORED' : 'CHAT_ANSWER_DELETED';
      this.services.audit.record(tx, action, viewer, { recordId: id, detail: theirs.question, changes });
    });
  }

  private async find(tx: Transaction, id: string): Promise<AnswerFields | null> {
    const row = SHIPPED.has(id) || isUuid(id) ? await tx.findOne(StoredAnswer, id) : null;
    return row || SHIPPED.has(id) ? { ...originalOf(id), ...row?.fields } : null;
  }

  private async store(
    tx: Transaction,
    viewer: Viewer,
    id: string,
    from: AnswerFields,
    to: AnswerFields,
  ): Promise<void> {
    const { changes } = mergeEdit({ labels: answerLabels, was: from, mine: to, theirs: from });
    if (changes.length === 0) return;
    await this.requireRoom(tx, id, to);
    const original = new Map(Object.entries(originalOf(id)));
    const changed = Object.entries(to).filter(([key, value]) => value !== original.get(key));
    if (changed.length > 0) await tx.upsert(StoredAnswer, { id, fields: Object.fromEntries(changed) });
    else await tx.nativeDelete(StoredAnswer, { id });
    this.services.audit.record(tx, 'CHAT_ANSWER_SAVED', viewer, { recordId: id, detail: to.question, changes });
  }

  /** A wording can lead to only one answer, so teaching it to a second would silently do nothing, or undo the first. */
  private async requireRoom(tx: Transaction, id: string, { question, wordings }: AnswerFields): Promise<void> {
    const rows = await tx.find(StoredAnswer, { id: { $ne: id } });
    if (!SHIPPED.has(id) && rows.filter((row) => isUuid(row.id)).length >= answerLimits.ownAnswers) {
      const message = `At most ${answerLimits.ownAnswers} answers can be added. Delete one first.`;
      throw new Refusal({ code: 'TOO_MANY_ANSWERS', message });
    }
    const mine = new Set([question, ...linesOf(wordings)].map(wordingKey));
    const others = new Map([...SHIPPED.keys()].filter((key) => key !== id).map((key) => [key, originalOf(key)]));
    for (const row of rows) others.set(row.id, { ...originalOf(row.id), ...row.fields });
    for (const other of others.values()) {
      const taken = [other.question, ...linesOf(other.wordings)].find((line) => mine.has(wordingKey(line)));
      const message = `“${taken}” already leads to the answer “${other.question}”. Edit that one, or use other words.`;
      if (taken) throw new Refusal({ code: 'WORDING_TAKEN', message });
    }
  }

  /** Changes take turns, and reads go on. A row lock would not do: a shipped answer has no row until it is edited. */
  private change(work: (tx: Transaction) => Promise<void>): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      await tx.execute('lock table chat_answer in share row exclusive mode');
      await work(tx);
    });
  }
}
