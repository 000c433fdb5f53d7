import {
  chatLimits,
  cleanVisitor,
  messageProblem,
  OPENERS,
  sanitise,
  type Visitor,
  visitorProblem,
} from '#common/chat/rules';
import { HOUR_MS, SECOND_MS } from '#common/limits';
import type { Problem } from '#common/problem';
import { createStore } from '../../../lib/store';
import type { ChatApi } from './chat-api';
import { type Notice, noticeOf, says, UNAVAILABLE, WELCOME } from './chat-wording';
import { countStart, mayStart } from './daily-starts';

const START_PAUSE_MS = SECOND_MS;
const AUTO_CLOSE_MS = 3 * SECOND_MS;
const RESET_MS = 300;

export interface Message {
  type: 'user' | 'bot';
  text: string;
  /** Questions to tap, for as long as this is the last message. */
  suggestions?: string[];
}

/**
 * idle → form ⇄ starting → talking ⇄ waiting → ended → idle, with `unavailable` in place of the form once the day's
 * chats are used. Closing leads from any of them to idle, after a moment in which the window fades.
 */
export interface ChatState {
  phase: 'idle' | 'unavailable' | 'form' | 'starting' | 'talking' | 'waiting' | 'ended';
  open: boolean;
  /** Why the form was last refused. */
  problem: Problem | null;
  messages: Message[];
  secondsLeft: number;
}

const IDLE: ChatState = { phase: 'idle', open: false, problem: null, messages: [], secondsLeft: 0 };

export class ChatMachine {
  readonly state = createStore(IDLE);
  private threadId: string | null = null;
  private openedAt = 0;
  private timer?: ReturnType<typeof setTimeout>;
  /** Goes up at each close, so that a reply that comes late is not taken for the next conversation's. */
  private closings = 0;

  constructor(
    private readonly api: ChatApi,
    private readonly notify: (notice: Notice) => void,
  ) {}

  open(): void {
    if (this.state.get().open) return;
    clearTimeout(this.timer);
    this.openedAt = Date.now();
    this.state.set({ ...IDLE, open: true, phase: mayStart() ? 'form' : 'unavailable' });
  }

  close(): void {
    this.closings += 1;
    this.endThread();
    this.update({ open: false });
    this.after(RESET_MS, () => this.state.set(IDLE));
  }

  async start(typed: Visitor, verify = false): Promise<void> {
    if (!this.isIn('form')) return;
    const visitor = cleanVisitor(typed);
    const problem = mayStart() ? visitorProblem(visitor) : UNAVAILABLE;
    if (problem) return this.refuseStart(problem);

    const { closings } = this;
    this.update({ phase: 'starting' });
    const msOnForm = Math.min(Date.now() - this.openedAt, HOUR_MS);
    const pause = new Promise((resolve) => setTimeout(resolve, START_PAUSE_MS));
    const started = await this.api.start(visitor, msOnForm, verify);
    if ('problem' in started) return closings === this.closings ? this.refuseStart(started.problem) : undefined;
    await pause;
    if (closings !== this.closings) return this.api.end(started.threadId);

    countStart();
    this.threadId = started.threadId;
    this.update({
      phase: 'talking',
      problem: null,
      messages: [{ type: 'bot', text: started.greeting, suggestions: OPENERS }],
    });
    this.tick(Date.now() + chatLimits.sessionMs);
    this.notify(WELCOME);
  }

  /** False if the message did not get through, so that it can be put back for another try. */
  async send(typed: string): Promise<boolean> {
    const { threadId } = this;
    const text = sanitise(typed);
    const problem = messageProblem(text);
    if (text && problem) this.notify(noticeOf(problem, 'sending'));
    if (!this.isIn('talking') || !threadId || problem) return false;

    const { messages } = this.state.get();
    this.update({ phase: 'waiting', messages: [...messages, { type: 'user', text }] });
    const reply = await this.api.send(threadId, text);
    if (threadId !== this.threadId) return true;
    if (!('problem' in reply)) {
      this.say(reply.response || says().nothing, reply.ended ? 'ended' : 'talking', reply.suggestions);
      return true;
    }
    if (reply.problem.code === 'CHAT_ENDED') {
      this.say(says().timeUp, 'ended');
      return true;
    }
    if (reply.problem.code === 'UNREACHABLE') this.say(says().trouble, 'talking');
    else this.update({ phase: 'talking', messages });
    this.notify(noticeOf(reply.problem, 'sending'));
    return false;
  }

  private refuseStart(problem: Problem): void {
    const isFinal = problem.code === UNAVAILABLE.code || problem.code === 'FEATURE_DISABLED';
    this.update({ phase: isFinal ? 'unavailable' : 'form', problem });
    this.notify(noticeOf(problem, 'starting'));
  }

  /** Counts down to a deadline, since a tab in the background is woken less often than it asks to be. */
  private tick(deadline: number): void {
    const secondsLeft = Math.max(0, Math.round((deadline - Date.now()) / SECOND_MS));
    this.update({ secondsLeft });
    if (secondsLeft === 0) this.say(says().timeUp, 'ended');
    else this.after(deadline - Date.now() - (secondsLeft - 1) * SECOND_MS, () => this.tick(deadline));
  }

  private say(text: string, phase: 'talking' | 'ended', suggestions?: string[]): void {
    this.update({ phase, messages: [...this.state.get().messages, { type: 'bot', text, suggestions }] });
    if (phase !== 'ended') return;
    this.endThread();
    this.after(AUTO_CLOSE_MS, () => this.close());
  }

  private endThread(): void {
    if (this.threadId) this.api.end(this.threadId);
    this.threadId = null;
  }

  /** There is only ever one thing to wait for: the next tick, the close or the reset. */
  private after(ms: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }

  private isIn(phase: ChatState['phase']): boolean {
    return this.state.get().open && this.state.get().phase === phase;
  }

  private update(changes: Partial<ChatState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
