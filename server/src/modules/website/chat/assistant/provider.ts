import OpenAI from 'openai';
import { HOUR_MS, SECOND_MS } from '#common/limits';
import { addMs, type Clock } from '../../../../platform/clock';
import type { ChatProviderConfig } from '../../../../platform/config';
import type { Log } from '../../../../platform/log';
import type { Turn } from './types';

const DEADLINE_MS = 25 * SECOND_MS;
/** Reasoning models spend part of this before they write a word. */
const REPLY_TOKENS = 1000;

type Messages = OpenAI.ChatCompletionMessageParam[];
type TokenLimit = 'max_completion_tokens' | 'max_tokens';

/** Mistral's 422 names the field in a body with no `error` key, which the SDK drops, so the status has to do. */
const refusesTokenLimit = (error: unknown): boolean =>
  error instanceof OpenAI.APIError && (error.status === 422 || error.message.includes('max_completion_tokens'));

/** Any server that speaks OpenAI's Chat Completions. It is given text and no tools. */
export class Provider {
  private readonly client: OpenAI;
  private tokenLimit: TokenLimit = 'max_completion_tokens';
  private restingUntil = new Date(0);

  constructor(
    private readonly config: ChatProviderConfig,
    private readonly around: { clock: Clock; log: Log },
    private readonly deadlineMs = DEADLINE_MS,
  ) {
    // Each is given, or the SDK would take it from an OPENAI_ variable that is meant for something else.
    this.client = new OpenAI({
      baseURL: config.url,
      apiKey: config.key ?? 'none',
      organization: null,
      project: null,
      logLevel: 'off',
      maxRetries: 0,
      fetchOptions: { redirect: 'error' },
    });
  }

  get isResting(): boolean {
    return this.around.clock.now() < this.restingUntil;
  }

  /** Null when there is no whole reply in time. */
  async complete(prompt: string, turns: Turn[]): Promise<string | null> {
    const messages: Messages = [
      { role: 'system', content: prompt },
      ...turns.map(({ from, text }) => ({ role: from === 'visitor' ? ('user' as const) : from, content: text })),
    ];
    const signal = AbortSignal.timeout(this.deadlineMs);
    try {
      const [choice] = (await this.request(messages, signal)).choices;
      const text = choice?.message.content?.trim();
      if (text && choice?.finish_reason !== 'length') return text;
      this.around.log.warn({ finishReason: choice?.finish_reason }, 'chat provider gave no whole reply');
      return null;
    } catch (error) {
      const { status, code } = error instanceof OpenAI.APIError ? error : { status: undefined, code: undefined };
      // An empty account does not mend itself in a minute, as an ordinary 429 does.
      if (code === 'insufficient_quota') this.restingUntil = addMs(this.around.clock.now(), HOUR_MS);
      // Not the error's message, which can quote the key or the conversation.
      this.around.log.warn({ status, code, timedOut: signal.aborted }, 'chat provider failed');
      return null;
    }
  }

  /** OpenAI's newer models refuse `max_tokens`, and some compatible servers know nothing else. */
  private async request(messages: Messages, signal: AbortSignal): Promise<OpenAI.ChatCompletion> {
    const send = (tokenLimit: TokenLimit): Promise<OpenAI.ChatCompletion> =>
      this.client.chat.completions.create(
        { model: this.config.model, messages, [tokenLimit]: REPLY_TOKENS },
        { signal },
      );
    const { tokenLimit } = this;
    try {
      return await send(tokenLimit);
    } catch (error) {
      if (tokenLimit === 'max_tokens' || !refusesTokenLimit(error)) throw error;
      const completion = await send('max_tokens');
      this.tokenLimit = 'max_tokens';
      return completion;
    }
  }
}
