import type { Transaction } from './database';

type Handler<Payload> = (tx: Transaction, payload: Payload) => Promise<unknown>;

/** How a module reaches those below it. Handlers run in turn, and commit or roll back with what caused them. */
export class DomainEvent<Payload> {
  private readonly handlers: Handler<Payload>[] = [];

  /** Slow work belongs in a job that the handler adds. */
  on(handler: Handler<Payload>): void {
    this.handlers.push(handler);
  }

  async emit(tx: Transaction, payload: Payload): Promise<void> {
    for (const handler of this.handlers) await handler(tx, payload);
  }
}
