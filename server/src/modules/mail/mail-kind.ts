import type { EntityManager } from '@mikro-orm/postgresql';

/** A waiting mail, and the world in which it is being judged. */
export interface MailCase {
  em: EntityManager;
  now: Date;
  production: boolean;
  /** The address that it had when it was last judged. */
  recipient: string;
  personId: string | null;
  clientId: string | null;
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
  /** Staff chose its address, so its reader needs no access to the client. */
  byAddress?: true;
  /** Settles, as things stand now, whether the mail should go and to what address. It changes nothing. */
  judge(mail: MailCase): Verdict | Promise<Verdict>;
}

const kinds = new Map<string, MailKind>();

/** Declares a reason for writing. Any process may come to send the mail, so call it at the top level of a file. */
export function mailKind(kind: MailKind): MailKind {
  kinds.set(kind.name, kind);
  return kind;
}

type Objection = (mail: MailCase) => Promise<Verdict | null>;

const objections: Objection[] = [];

/** Declares what can stop a mail of any kind that tells a person of a client's affairs. */
export function mailObjection(objection: Objection): void {
  objections.push(objection);
}

export async function judge(kindName: string, mail: MailCase): Promise<Verdict> {
  const kind = kinds.get(kindName);
  if (!kind) return { blocked: `This release does not know mail of the kind "${kindName}".` };
  const verdict = await kind.judge(mail);
  if ('moot' in verdict || kind.byAddress || !mail.clientId || !mail.personId) return verdict;
  for (const object of objections) {
    const objection = await object(mail);
    if (objection) return objection;
  }
  return verdict;
}

/** For an address that belongs to no account. */
const toSameAddress = ({ recipient }: MailCase): Verdict => ({ to: recipient });

/** Mail whose reason cannot lapse and whose address cannot change. */
export const LETTER = mailKind({ name: 'letter', judge: toSameAddress });
