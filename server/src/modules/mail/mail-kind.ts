import type { EntityManager } from '@mikro-orm/postgresql';

/** A waiting mail, and the world in which it is being judged. */
export interface MailCase {
  em: EntityManager;
  now: Date;
  production: boolean;
  /** The address that it had when it was last judged. */
  recipient: string;
  personId: string | null;
  aboutId: string | null;
}

export type Verdict =
  | { to: string }
  /** Why nobody needs it any more. It is cancelled. */
  | { moot: string }
  /** Why someone who is still owed it cannot have it. It fails, so that staff are told. */
  | { blocked: string };

export enum MailPriority {
  ROUTINE = 0,
  /** Staff are watching it go. */
  PROMPT = 1,
  /** Someone cannot get in until it comes. */
  URGENT = 2,
}

export interface MailKind {
  /** Stored with each mail, so it never changes. */
  name: string;
  priority?: MailPriority;
  /** Settles, as things stand now, whether the mail should go and to what address. It changes nothing. */
  judge(mail: MailCase): Verdict | Promise<Verdict>;
}

const kinds = new Map<string, MailKind>();

/** Declares a reason for writing. Any process may come to send the mail, so call it at the top level of a file. */
export function mailKind(kind: MailKind): MailKind {
  kinds.set(kind.name, kind);
  return kind;
}

export async function judge(kindName: string, mail: MailCase): Promise<Verdict> {
  return kinds.get(kindName)?.judge(mail) ?? { blocked: `This release does not know mail of the kind "${kindName}".` };
}

/** For an address that belongs to no account. */
const toSameAddress = ({ recipient }: MailCase): Verdict => ({ to: recipient });

/** Mail whose reason cannot lapse and whose address cannot change. */
export const LETTER = mailKind({ name: 'letter', judge: toSameAddress });
