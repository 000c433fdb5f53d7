import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { errorMessage, StartupError } from '../platform/errors';

export interface Question {
  /** The flag that answers it, such as --url. */
  flag: string;
  given?: string;
  text: string;
  /** What Enter alone, or a run from flags, takes. Without one, an answer is needed. */
  usual?: string;
  /** Shown in place of a usual answer that holds a password. */
  usualAs?: string;
  /** Gathers the answer by questions of its own. */
  gather?: () => Promise<string>;
  /** Returns the answer as it is to be kept, or throws what is wrong with it. */
  take(answer: string): string | Promise<string>;
}

/** Asks at the terminal, or, when it is `silent`, takes flags and usual answers alone. */
export class Interview {
  private isHiding = false;
  private readonly reader?: ReturnType<typeof createInterface>;
  private readonly lines?: AsyncIterator<string>;

  constructor(readonly silent: boolean) {
    if (silent) return;
    const output = new Writable({
      // Done at once, or a prompt would queue up, and be hidden with the password that follows it.
      write: (text, _encoding, done) => {
        if (!this.isHiding) process.stdout.write(text);
        done();
      },
    });
    this.reader = createInterface({ input: process.stdin, output, terminal: process.stdin.isTTY, historySize: 0 });
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  async read(text: string, usual = '', { shown = usual, hidden = false } = {}): Promise<string> {
    this.reader?.setPrompt(`${text}${shown ? ` [${shown}]` : ''}: `);
    this.reader?.prompt();
    this.isHiding = hidden;
    const line = await this.lines?.next();
    this.isHiding = false;
    if (hidden || line?.done || !process.stdin.isTTY) process.stdout.write('\n');
    if (!line || line.done) throw new StartupError('Setup was stopped, and nothing was changed.');
    return (hidden ? line.value : line.value.trim()) || usual;
  }

  /** Asks again until the answer will do. */
  async ask(question: Question): Promise<string> {
    const { flag, text, usual, usualAs, gather } = question;
    for (let { given } = question; ; given = undefined) {
      const answer = given ?? (this.silent ? usual : await (gather?.() ?? this.read(text, usual, { shown: usualAs })));
      try {
        if (answer === undefined || (answer === '' && usual !== '')) throw new Error('This needs an answer.');
        return await question.take(answer);
      } catch (error) {
        if (this.silent) throw new StartupError(`${flag}: ${errorMessage(error)} Nothing was changed.`);
        process.stdout.write(`  ${errorMessage(error)}\n`);
      }
    }
  }

  close(): void {
    this.reader?.close();
  }
}
