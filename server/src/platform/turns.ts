import { setImmediate as nextPass } from 'node:timers/promises';
import { SECOND_MS } from '#common/limits';

// Enough for one to use the processor while the others wait on the disk and the database.
const AT_ONCE = 3;
// Never none, or people who browse without a pause would stop every upload.
const BESIDE_A_SCREEN = 1;
// Work that takes longer is waiting on a lock, a bucket or the virus scanner, and must not hold up the rest.
const LONGEST_TURN_MS = SECOND_MS;

export interface Turn {
  /** How long it has stood in the line, in all. */
  waitedMs: number;
  /** The same pieces. While the next has yet to arrive the turn is lent out, so that a slow sender holds up nobody. */
  paced<Piece>(source: AsyncIterable<Piece>): AsyncGenerator<Piece>;
}

/**
 * Lets a few chunks be worked on at a time, the oldest first, and fewer while a screen is being answered. The rest wait
 * in their sockets. So a crowd of uploads lengthens its own line, and not the event loop's or the database's.
 */
export class Turns {
  private readonly line: { ticket: number; start: () => void }[] = [];
  private door: Promise<void> = Promise.resolve();
  private tickets = 0;
  private working = 0;
  private screens = 0;

  /** Lets in one request for each pass of the event loop, since a crowd that came together would fill one pass. */
  letIn(): Promise<void> {
    return (this.door = this.door.then(() => nextPass()));
  }

  /** Call the result once the screen has its answer. */
  makeWayForScreen(): () => void {
    this.screens++;
    return () => {
      this.screens--;
      this.advance();
    };
  }

  async take<Result>(work: (turn: Turn) => Promise<Result>): Promise<Result> {
    const ticket = this.tickets++;
    let holding: NodeJS.Timeout | undefined;
    const giveUp = (): void => {
      if (!holding) return;
      clearTimeout(holding);
      holding = undefined;
      this.working--;
      this.advance();
    };
    const hold = async (): Promise<void> => {
      if (holding) return;
      const since = performance.now();
      await new Promise<void>((start) => this.join(ticket, start));
      holding = setTimeout(giveUp, LONGEST_TURN_MS);
      turn.waitedMs += performance.now() - since;
    };
    const turn: Turn = {
      waitedMs: 0,
      async *paced(source) {
        // One pass of the event loop is enough to read whatever has reached the socket.
        let lending = setImmediate(giveUp);
        try {
          for await (const piece of source) {
            clearImmediate(lending);
            await hold();
            yield piece;
            lending = setImmediate(giveUp);
          }
        } finally {
          clearImmediate(lending);
        }
        await hold();
      },
    };
    await hold();
    return work(turn).finally(giveUp);
  }

  private join(ticket: number, start: () => void): void {
    this.line.splice(this.line.findLastIndex((other) => other.ticket < ticket) + 1, 0, { ticket, start });
    this.advance();
  }

  private advance(): void {
    while (this.line.length > 0 && this.working < (this.screens > 0 ? BESIDE_A_SCREEN : AT_ONCE)) {
      this.working++;
      this.line.shift()?.start();
    }
  }
}
