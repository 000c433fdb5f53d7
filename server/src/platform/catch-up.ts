/** Brings what this process holds in memory up to what any process has stored. It runs before each piece of work. */
export class CatchUp {
  private readonly steps: (() => Promise<void>)[] = [];

  /** A step runs outside any transaction, and must be quick and never fail. */
  add(step: () => Promise<void>): void {
    this.steps.push(step);
  }

  async run(): Promise<void> {
    for (const step of this.steps) await step();
  }
}
