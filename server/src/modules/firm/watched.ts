import type { Log } from '../../platform/log';

const PATIENCE_MS = 1000;

/**
 * Something stored that every process keeps in memory. Each use asks the database whether it has changed, and those who
 * ask together share one question. While the database is out of reach the last value stands, so the site stays up.
 */
export class Watched<Value> {
  private asking: Promise<void> = Promise.resolve();
  private next?: Promise<void>;
  private isLate = false;

  constructor(
    private value: Value,
    /** Gives back the value that it was given if that is still current. */
    private readonly read: (known: Value) => Promise<Value>,
    private readonly log: Log,
  ) {}

  async get(): Promise<Value> {
    // A question already on its way may have been answered before the caller's change, so it waits for the next.
    this.next ??= this.asking.then(() => {
      this.next = undefined;
      return (this.asking = this.ask());
    });
    if (this.isLate) return this.value;
    let timer: NodeJS.Timeout | undefined;
    const patience = new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS, true).unref()));
    if (await Promise.race([this.next, patience])) this.isLate = true;
    clearTimeout(timer);
    return this.value;
  }

  /** Waits however long it takes, and fails if the database does. */
  async load(): Promise<Value> {
    await this.asking;
    return (this.value = await this.read(this.value));
  }

  private async ask(): Promise<void> {
    try {
      this.value = await this.read(this.value);
    } catch (err) {
      this.log.debug({ err }, 'stored content could not be checked');
    }
    this.isLate = false;
  }
}
