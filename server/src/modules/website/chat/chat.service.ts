import { LockMode } from '@mikro-orm/core';
import {
  botCheckFailed,
  chatLimits,
  cleanVisitor,
  looksAutomated,
  messageProblem,
  sanitise,
  visitorProblem,
} from '#common/chat/rules';
import { MINUTE_MS, SECOND_MS } from '#common/limits';
import { dayOf } from '#common/time';
import { cleanText } from '#common/text';
import type { Context } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import { requireFeature } from '../../../platform/features';
import type { Platform } from '../../../platform/platform';
import { Refusal, refuseIf } from '../../../platform/refusal';
import { hashToken, randomToken } from '../../../platform/tokens';
import type { SecurityEventService } from '../../audit';
import type { EnquiryService } from '../enquiries/enquiry.service';
import type { VerificationService } from '../verification/verification.service';
import type { Assistant } from './assistant/assistant';
import type { Reply, Turn } from './assistant/types';
import type { ChatSendInput, ChatStartInput } from './chat.types';
import { Conversation } from './conversation.entity';
import { greeting, transcriptEnquiry } from './transcript';
import type { UnansweredService } from './unanswered.service';

/** The visitor's five minutes start after the reply reaches them, and their last message must still get here. */
const GRACE_MS = 10 * SECOND_MS;

export class ChatService {
  constructor(
    private readonly platform: Platform,
    private readonly services: {
      enquiries: EnquiryService;
      verification: VerificationService;
      securityEvents: SecurityEventService;
      assistant: Assistant;
      unanswered: UnansweredService;
    },
  ) {}

  async start(context: Context, input: ChatStartInput): Promise<{ threadId: string; greeting: string }> {
    const { config, db, clock, rateLimits } = this.platform;
    requireFeature(config, 'chat');
    await rateLimits.consume('chatAttempt', context.address, { reason: 'Too many attempts.' });
    const visitor = cleanVisitor(input);
    refuseIf(visitorProblem(visitor));
    if (looksAutomated(visitor, input.msOnForm ?? Infinity)) await this.requireVerification(context, input.proof);
    await this.countStart(context);

    const threadId = randomToken();
    const expiresAt = addMs(clock.now(), chatLimits.sessionMs + GRACE_MS);
    await db.transaction(async (tx) => {
      tx.create(Conversation, { ...visitor, threadHash: hashToken(threadId), turns: [], expiresAt });
    });
    return { threadId, greeting: greeting(visitor.name) };
  }

  async send({ address }: Context, input: ChatSendInput): Promise<Reply> {
    const { config, db, clock, rateLimits } = this.platform;
    requireFeature(config, 'chat');
    const message = sanitise(input.message);
    refuseIf(messageProblem(message));
    await rateLimits.consume('chatMessage', address, { reason: 'You are sending too fast.' });

    // The question is stored before it is answered, so the transcript has it even if the visitor leaves meanwhile.
    const threadHash = hashToken(input.threadId);
    const history = await db.transactionApart(async (tx): Promise<Turn[] | null> => {
      const conversation = await this.lock(tx, threadHash);
      if (!conversation) return null;
      if (conversation.expiresAt <= clock.now()) return this.close(tx, conversation).then(() => null);
      // A question that a crash left unanswered is not stored again by its repeat.
      const last = conversation.turns.at(-1);
      const turns = conversation.turns.filter(
        (turn) => turn !== last || turn.from !== 'visitor' || turn.text !== message,
      );
      conversation.turns = [...turns, { from: 'visitor', text: message }];
      return turns;
    });
    if (!history) throw new Refusal({ code: 'CHAT_ENDED', message: 'This chat has ended.' });

    const answer = await this.services.assistant.answer(message, history, () => this.countProviderCall());
    const text = cleanText(answer.text);
    await db.transaction(async (tx) => {
      const conversation = await this.lock(tx, threadHash);
      if (!conversation) return;
      conversation.turns = [
        ...conversation.turns,
        { from: 'assistant', text: [text, ...answer.suggestions].join(' • ') },
      ];
      if (answer.stumped) await this.services.unanswered.record(tx, threadHash, message);
      if (answer.ended) await this.close(tx, conversation);
    });
    return { ...answer, text };
  }

  end(threadId: string): Promise<void> {
    return this.finish(hashToken(threadId));
  }

  /** For a browser that never said goodbye. It waits out a reply that may still be on its way. */
  async endAbandoned(): Promise<void> {
    const { db, clock } = this.platform;
    const abandoned = await db.em().find(Conversation, { expiresAt: { $lt: addMs(clock.now(), -MINUTE_MS) } });
    for (const { threadHash } of abandoned) await this.finish(threadHash);
  }

  private finish(threadHash: string): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const conversation = await this.lock(tx, threadHash);
      if (conversation) await this.close(tx, conversation);
    });
  }

  private lock(tx: Transaction, threadHash: string): Promise<Conversation | null> {
    return tx.findOne(Conversation, { threadHash }, { lockMode: LockMode.PESSIMISTIC_WRITE });
  }

  /** The enquiry, its mail and the conversation's removal commit together, so the transcript goes exactly once. */
  private async close(tx: Transaction, conversation: Conversation): Promise<void> {
    const { enquiries, unanswered } = this.services;
    // Someone who gave a name and left is still listed, but is no reason to interrupt anyone.
    const quietly = conversation.turns.length === 0;
    const enquiry = await enquiries.record(tx, transcriptEnquiry(conversation), { quietly });
    if (enquiry) await unanswered.tieToEnquiry(tx, conversation.threadHash, enquiry.id);
    tx.remove(conversation);
  }

  private async requireVerification(context: Context, proof: string | null | undefined): Promise<void> {
    try {
      await this.services.verification.requireHuman(context, 'chat_start', proof);
    } catch (error) {
      if (proof || !(error instanceof Refusal)) throw error;
      await this.services.securityEvents.record('suspicious_activity', {
        address: context.address,
        detail: 'Chat bot check failed',
      });
      throw new Refusal(botCheckFailed());
    }
  }

  private async countStart({ address }: Context): Promise<void> {
    try {
      await this.platform.rateLimits.consume('chatStart', address, {
        reason: 'Too many chats were started from here.',
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const message = 'Please contact us directly for assistance.';
      throw new Refusal({ ...error.problems[0], code: 'CHAT_UNAVAILABLE', message });
    }
  }

  private async countProviderCall(): Promise<boolean> {
    const { db, clock, config } = this.platform;
    const sql = `insert into chat_provider_day as counted (day, calls) values (?, 1)
      on conflict (day) do update set calls = counted.calls + 1 where counted.calls < ? returning calls`;
    const counted = await db.em().execute(sql, [dayOf(clock.now()), config.chatProvider?.dailyCalls ?? 0]);
    return counted.length > 0;
  }
}
