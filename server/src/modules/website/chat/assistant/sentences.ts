import english from './english.json';
import { wordingKey } from './terms';

const anyOf = (patterns: string[]): string => `(?:${patterns.join('|')})`;

const OPENER = anyOf(english.questionOpeners);
const LEAD_IN = `(?:${anyOf(english.leadIns)} )*`;
const QUESTION = new RegExp(`^${LEAD_IN}${OPENER}\\b`);
const BREAK = new RegExp(
  `(?<=[?!;]|\\.(?!\\d))\\s+|(?<=\\?)(?=\\w)|(?:,| -| and| also| but| plus| so)\\s+(?=${LEAD_IN}${OPENER}\\b)`,
  'i',
);
const ASKING = new RegExp(`\\b${anyOf([...english.questionOpeners, ...english.requests])}\\b`);
const FAREWELL = new RegExp(`\\b${anyOf(english.farewells)}\\b`, 'g');
const COURTESY = new RegExp(`\\b${anyOf(english.courtesies)}\\b`, 'g');

/** Its sentences, with each question that is joined to another set apart. */
export const partsOf = (message: string): string[] => message.replace(/['’]/g, '').split(BREAK).filter(wordingKey);

export const isQuestion = (part: string): boolean => part.includes('?') || QUESTION.test(wordingKey(part));

export const withoutManners = (text: string): string => wordingKey(text).replace(FAREWELL, ' ').replace(COURTESY, ' ');

export const saysFarewell = (message: string): boolean => wordingKey(message).search(FAREWELL) >= 0;

/** Errs towards yes, since it decides whether a chat may end. */
export const asksSomething = (message: string): boolean =>
  message.includes('?') || ASKING.test(withoutManners(message));
