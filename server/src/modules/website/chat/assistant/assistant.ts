import { answerDetails } from '#common/chat/details';
import type { Platform } from '../../../../platform/platform';
import type { Answerer } from './answerer';
import { END_MARKER, invents, REFERRED_MARKER, systemPrompt } from './prompt';
import type { Provider } from './provider';
import type { Reply, Turn, WrittenAnswer } from './types';

const ANSWERS_SENT = 10;
const TURNS_SENT = 12;

type Needs = Pick<Platform, 'appUrl' | 'clock' | 'log'> & { config: Pick<Platform['config'], 'chatProvider'> };

/**
 * Asks the provider if there is one, and gives a written answer whenever that brings no sound reply. Word lists and the
 * provider's library load at the first question, so that starting the app never waits for them.
 */
export class Assistant {
  private learned?: { from: string; answerer: Promise<Answerer> };
  private provider?: Provider;

  constructor(
    private readonly needs: Needs,
    private readonly answers: () => Promise<WrittenAnswer[]>,
    private readonly deadlineMs?: number,
  ) {}

  /** Learns again whenever the answers or the settings differ, so that an edit made on one server holds on all of them at once. */
  async answerer(): Promise<Answerer> {
    const [{ Answerer }, answers] = await Promise.all([import('./answerer'), this.answers()]);
    const from = JSON.stringify([answers, ...answerDetails(this.needs.appUrl)]);
    if (this.learned?.from !== from) this.learned = { from, answerer: Answerer.learn(answers, this.needs.appUrl) };
    return this.learned.answerer;
  }

  /** `mayCallProvider` is asked just before each paid call. */
  async answer(question: string, history: Turn[], mayCallProvider?: () => Promise<boolean>): Promise<Reply> {
    const { config, appUrl, log } = this.needs;
    const answerer = await this.answerer();
    const own = answerer.reply(question, history);
    if (!config.chatProvider || own.ended) return own;
    const { Provider } = await import('./provider');
    this.provider ??= new Provider(config.chatProvider, this.needs, this.deadlineMs);
    if (this.provider.isResting || (mayCallProvider && !(await mayCallProvider()))) return own;

    const prompt = systemPrompt(answerer.facts(question, history, ANSWERS_SENT), appUrl);
    const turns: Turn[] = [...history.slice(-TURNS_SENT), { from: 'visitor', text: question }];
    const reply = await this.provider.complete(prompt, turns);
    if (reply === null) return own;

    const text = reply.replaceAll(END_MARKER, '').replaceAll(REFERRED_MARKER, '').trim();
    const earlier = history.flatMap((turn) => (turn.from === 'assistant' ? turn.text : []));
    const ended = reply.includes(END_MARKER);
    const endsEarly = ended && answerer.asksSomething(question);
    if (!text || endsEarly || invents(text, [prompt, appUrl, ...earlier].join('\n'))) {
      log.warn({ empty: !text, endsEarly }, 'chat provider reply was set aside');
      return own;
    }
    const answered = !reply.includes(REFERRED_MARKER);
    return { text, answered, stumped: !answered, suggestions: answered ? [] : own.suggestions, ended };
  }
}
