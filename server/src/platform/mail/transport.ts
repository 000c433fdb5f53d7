export interface OutgoingAttachment {
  name: string;
  mediaType: string;
  /** Set on an image that the HTML shows as `cid:…`. */
  cid?: string;
  /** Read as it is sent, so a file is never held whole. */
  content: Buffer | AsyncIterable<Buffer>;
}

export interface OutgoingMail {
  /** The same on every try, so that a mailbox can drop a copy sent twice across a crash. */
  id: string;
  to: string;
  replyTo?: string;
  subject: string;
  headers?: Record<string, string>;
  html: string;
  text: string;
  attachments?: OutgoingAttachment[];
}

export interface SendOptions {
  signal: AbortSignal;
  /** Awaited once the server is ready for the content, which may be long after the send began. Throwing stops it. */
  beforeContent: () => Promise<void>;
}

export interface MailTransport {
  /** Resolves only if the server accepted the mail for its recipient. Otherwise throws `DeliveryError`. */
  send(mail: OutgoingMail, options: SendOptions): Promise<void>;
  /** Connects and signs in, and sends nothing. */
  verify(): Promise<void>;
  close(): void;
}

/**
 * `final`: this mail can never go. `later`: this mail may go on another try. `server`: no mail can go until the
 * server is back, or accepts us again.
 */
export type Setback = 'final' | 'later' | 'server';

export class DeliveryError extends Error {
  constructor(
    message: string,
    readonly setback: Setback,
  ) {
    super(message);
  }
}
