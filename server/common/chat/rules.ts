import { firm } from '../firm/current';
import { MINUTE_MS, SECOND_MS } from '../limits';
import type { Problem } from '../problem';
import { cleanLine } from '../text';
import { email, normaliseEmail } from '../validation/fields';

export const chatLimits = {
  sessionMs: 5 * MINUTE_MS,
  startsPerDay: 2,
  messageLength: 500,
  nameLength: 50,
  emailLength: 254,
} as const;

export interface Visitor {
  name: string;
  email: string;
}

/** A message is kept as it was typed, on one line. Whatever shows it must escape it. */
export const sanitise = cleanLine;

// An address in angle brackets is no tag.
const MARKUP = /<[/!?]?[a-z-][^<>@]*>|javascript:|vbscript:|data:/gi;
/** Past this, text is refused for its length without being read. */
const LONGEST_READ = 4 * chatLimits.messageLength;

/**
 * For a name or an email address, neither of which can hold a bracket or a colon, so no valid one is changed. It repeats,
 * since taking one tag out can join the halves of another.
 */
function withoutMarkup(typed: string): string {
  if (typed.length > LONGEST_READ) return typed;
  const text = cleanLine(typed);
  const stripped = text.replace(MARKUP, '');
  return stripped === text ? text : withoutMarkup(stripped);
}

export function cleanVisitor(typed: Visitor): Visitor {
  return { name: withoutMarkup(typed.name).replace(/\s+/g, ' '), email: normaliseEmail(withoutMarkup(typed.email)) };
}

const NAME = new RegExp(`^[\\p{L}\\p{M}\\u200c\\u200d '’ʼ.-]{2,${chatLimits.nameLength}}$`, 'u');

export function visitorProblem(visitor: Visitor): Problem | null {
  if (!NAME.test(visitor.name)) {
    return {
      code: 'INVALID_NAME',
      field: 'name',
      message: 'Please enter a valid name (2-50 characters, letters only).',
    };
  }
  if (email.safeParse(visitor.email).success) return null;
  return { code: 'INVALID_EMAIL', field: 'email', message: 'Please enter a valid email address.' };
}

export function messageProblem(message: string): Problem | null {
  if (!message) return { code: 'INVALID_INPUT', field: 'message', message: 'Please type a message.' };
  if (message.length <= chatLimits.messageLength) return null;
  return { code: 'MESSAGE_TOO_LONG', field: 'message', message: 'Please keep your message under 500 characters.' };
}

const PLACEHOLDER = /^(?:test|bot|spam|admin|null|undefined)$/i;

export const botCheckFailed = (): Problem => ({
  code: 'SECURITY_CHECK_FAILED',
  message: `Please try again or contact us directly at ${firm.phone.display}.`,
});

/** Real people trip this too (Li, bob@aol.com), which is why human verification overrides it. */
export function looksAutomated(visitor: Visitor, msOnForm: number): boolean {
  if (msOnForm < SECOND_MS) return false;
  const { name, email: address } = visitor;
  return (
    /^[a-z]{1,2}$/i.test(name) ||
    !/\p{L}/u.test(name) ||
    [...name.split(/[^\p{L}\p{M}]+/u), address.split('@')[0] ?? ''].some((word) => PLACEHOLDER.test(word)) ||
    /^[a-z]{1,3}@[a-z]{1,3}\.[a-z]{2,3}$/.test(address) ||
    /(.)\1{6}/iu.test(`${name} ${address}`)
  );
}

/** Offered to a visitor who has not yet asked anything. */
export const OPENERS = ['What services do you offer?', 'How much does it cost?', 'How do I get started?'];
