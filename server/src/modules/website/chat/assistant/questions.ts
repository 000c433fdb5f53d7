import english from './english.json';
import { isQuestion, partsOf } from './sentences';
import { termsIn, wordingKey } from './terms';

/** One thing that a visitor asks. */
export interface Question {
  tokens: string[];
  /** What was said around it: "I'm self-employed" before "when do I file?" */
  background: string[];
  /** The visitor says something of themselves and asks nothing, so it is background for the next message. */
  isStatement?: boolean;
  /** An answer must touch on one of these, or "what about Sage?" would get the last answer again. */
  about?: string[];
}

type Read = (text: string) => string[];

const FOLLOW_UP = /^(?:(?:ok|okay|so|thanks) )?(?:and|what about|how about|same for|what if)\b/;
const POINTS_BACK = /\b(?:it|this|that|those|them|they|one)\b/;
const WHOLE_TOPIC = /\b(?:help|plans|packages|deadlines)\b/;
const OF_ONESELF = /\b(?:i|im|ive|my|we|were|our)\b/;
const ASPECTS = new Set(english.aspects.split(' '));
const ALTERNATIVES = english.alternatives.map((group) => group.split(' '));

/** What it is about, as against what it wants to know of that: a price, a date. */
export const subjectOf = (tokens: string[]): string[] => termsIn(tokens).filter((term) => !ASPECTS.has(term));

/** The subjects that can take this one's place in a follow-up: another plan, or another tax. */
const alternativesTo = (term: string): string[] => ALTERNATIVES.find((group) => group.includes(term)) ?? [];

/** The questions in the last of a visitor's messages. */
export function questionsIn(messages: string[], read: Read): Question[] {
  let before: Question = { tokens: [], background: [] };
  let questions: Question[] = [];
  for (const message of messages) {
    before = questions.at(-1) ?? before;
    questions = split(message, read);
    const [only] = questions;
    if (only && questions.length === 1) questions = [inContext(only, wordingKey(message), before)];
  }
  return questions;
}

function split(message: string, read: Read): Question[] {
  const parts = partsOf(message);
  const story = parts.filter((part) => !isQuestion(part)).flatMap(read);
  const asked: string[][] = [];
  for (const tokens of parts.filter(isQuestion).map(read)) {
    const previous = asked.at(-1);
    // "Do you do payroll, and what does it cost?" is one question.
    if (previous && (subjectOf(tokens).length === 0 || subjectOf(previous).length === 0)) previous.push(...tokens);
    else asked.push(tokens);
  }
  if (termsIn(asked.flat()).length > 0) return asked.map((tokens) => ({ tokens, background: story }));
  const tokens = [...story, ...asked.flat()];
  const isStatement = asked.length === 0 && OF_ONESELF.test(wordingKey(message));
  return (asked.length > 0 ? tokens : termsIn(tokens)).length > 0 ? [{ tokens, background: [], isStatement }] : [];
}

/** "And Growth?" is the question before with another subject, and "how much is that?" takes its subject from it. */
function inContext(question: Question, words: string, before: Question): Question {
  const subject = subjectOf(question.tokens);
  const replaced = new Set(subject.flatMap(alternativesTo));
  const kept = (tokens: string[]): string[] => tokens.filter((token) => !replaced.has(token));
  const isFragment = FOLLOW_UP.test(words) && !isQuestion(words.replace(FOLLOW_UP, '').trim());
  if (isFragment && subject.length > 0 && subject.every((term) => replaced.has(term))) {
    return { tokens: [...kept(before.tokens), ...termsIn(question.tokens)], background: kept(before.background) };
  }
  const earlier = kept([...before.tokens, ...before.background]);
  if (isFragment) return { ...question, background: termsIn(earlier), about: subject };
  const lacksSubject = subject.length === 0 && !WHOLE_TOPIC.test(words);
  const leans = POINTS_BACK.test(words) || lacksSubject || (before.isStatement && !question.isStatement);
  return leans && question.background.length === 0
    ? { ...question, background: subjectOf(earlier), about: subject }
    : question;
}
