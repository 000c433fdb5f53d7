// What makes a checklist's item more than an upload. The server and the offline app both go by this.
import { AMOUNT_MESSAGES, formatCents, parseAmount, toCents } from '../money';
import { SIN_REMOVED, withoutSins } from '../sin';
import { cleanText, formatCount } from '../text';
import { formatDay } from '../time';

export const answerTypes = {
  FILE: 'A document',
  YES_NO: 'Yes or no',
  CHOICE: 'A choice',
  TEXT: 'Text',
  DATE: 'A date',
  AMOUNT: 'An amount',
} as const;

export type AnswerType = keyof typeof answerTypes;

export interface ItemRules {
  /** Names the item to the items that depend on it, and from one year to the next. Rewording it keeps the key. */
  key: string | null;
  answerType: AnswerType;
  choices: string[];
  /** It cannot be skipped, and the client cannot finish without it. */
  required: boolean;
  /** Its answer carries over to next year. */
  lasting: boolean;
  section: string | null;
  /** It is asked only if the item with this key has `showIfAnswer`. */
  showIfKey: string | null;
  showIfAnswer: string | null;
}

/** What an item with no rules is. */
export const PLAIN: ItemRules = {
  key: null,
  answerType: 'FILE',
  choices: [],
  required: false,
  lasting: false,
  section: null,
  showIfKey: null,
  showIfAnswer: null,
};

interface Ruled {
  rules?: ItemRules | null;
}

const MAX_ANSWER_LENGTH = 2000;

/** The keys of the starter questions that ask when something happened in the tax year. */
const OF_THE_YEAR = new Set(['marital-change-on', 'moved-on', 'home-sold-on', 'rental-changed-on']);

export const isQuestion = ({ rules }: Ruled): boolean => Boolean(rules && rules.answerType !== 'FILE');

/** The answers on which another item can depend. */
export function optionsOf({ rules }: Ruled): string[] {
  return rules?.answerType === 'YES_NO' ? ['Yes', 'No'] : rules?.answerType === 'CHOICE' ? rules.choices : [];
}

/** Those that the answers so far do not call for. An item whose question has gone from the list is asked. */
export function hiddenAmong<Item extends Ruled & { answer?: string | null }>(items: Item[]): Set<Item> {
  const [hidden, byKey] = [new Set<Item>(), new Map<string, Item>()];
  for (const item of items) {
    const { key, showIfKey, showIfAnswer } = item.rules ?? PLAIN;
    const question = showIfKey ? byKey.get(showIfKey) : undefined;
    if (question && (hidden.has(question) || question.answer !== showIfAnswer)) hidden.add(item);
    if (key) byKey.set(key, item);
  }
  return hidden;
}

/** In the order in which each section first comes. */
export function inSections<Item extends Ruled>(items: Item[]): { name: string; items: Item[] }[] {
  const nameOf = ({ rules }: Item): string => rules?.section ?? 'Documents';
  return [...new Set(items.map(nameOf))].map((name) => ({
    name,
    items: items.filter((item) => nameOf(item) === name),
  }));
}

const isDay = (text: string): boolean =>
  /^(?:19|20)\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

export type ReadAnswer = { answer: string | null; problem?: undefined } | { answer?: undefined; problem: string };

/** What is stored for what was typed. Blank is no answer. Reading a stored answer gives itself. */
export function readAnswer(item: Ruled, typed: string | null | undefined): ReadAnswer {
  const text = cleanText(typed ?? '');
  if (!text) return { answer: null };
  const type = item.rules?.answerType;
  if (type === 'DATE') return isDay(text) ? { answer: text } : { problem: 'Choose a date from 1900 to 2099.' };
  if (type === 'TEXT') {
    const answer = withoutSins(text, SIN_REMOVED);
    if (answer.length <= MAX_ANSWER_LENGTH) return { answer };
    return { problem: `An answer can have at most ${formatCount(MAX_ANSWER_LENGTH)} characters.` };
  }
  if (type === 'AMOUNT') {
    const amount = withoutSins(text) === text ? parseAmount(text) : ({ kind: 'not-a-number' } as const);
    return amount.kind === 'amount'
      ? { answer: (amount.cents / 100).toFixed(2) }
      : { problem: AMOUNT_MESSAGES[amount.kind] };
  }
  return optionsOf(item).includes(text) ? { answer: text } : { problem: 'Choose one of the answers that are offered.' };
}

/** A doubt and never a refusal, since a firm's own question may ask for a date to come. `today` is a day, as the answer is. */
export function doubtAbout({ rules }: Ruled, answer: string | null | undefined, today: string): string | null {
  if (rules?.answerType !== 'DATE' || !answer) return null;
  if (answer > today) return 'This date has not come yet.';
  const years = Number(today.slice(0, 4)) - Number(answer.slice(0, 4));
  const isOfTheYear = OF_THE_YEAR.has(rules.key ?? '');
  return years > (isOfTheYear ? 2 : 100) ? `This date is about ${years} years ago.` : null;
}

export function answerInWords({ rules }: Ruled, answer: string): string {
  if (rules?.answerType === 'AMOUNT') return formatCents(toCents(Number(answer)));
  return rules?.answerType === 'DATE' ? formatDay(answer) : answer;
}

/** For the audit log, and for telling two edits apart. Blank for a plain item. */
export function rulesInWords({ rules }: Ruled): string {
  const { answerType, choices, required, lasting, section, showIfKey, showIfAnswer } = rules ?? PLAIN;
  const facts = [
    answerType !== 'FILE' && answerTypes[answerType].toLowerCase(),
    answerType === 'CHOICE' && choices.join(' / '),
    required && 'required',
    lasting && 'carries over',
    section && `in ${section}`,
    showIfKey && `if ${showIfKey} is ${showIfAnswer}`,
  ];
  return facts.filter(Boolean).join(', ');
}
