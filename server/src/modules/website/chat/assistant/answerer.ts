import { answerDetails, fillDetails } from '#common/chat/details';
import { OPENERS } from '#common/chat/rules';
import english from './english.json';
import { type Match, Matcher } from './matcher';
import { asksSomething, isQuestion, partsOf, saysFarewell, withoutManners } from './sentences';
import { alternativesTo, termsIn, wordingKey } from './terms';
import type { Reply, Turn, WrittenAnswer } from './types';

/** An answer is given only with this score, this much of the question explained, and this lead over any rival. */
export const SURE = { score: 0.42, explained: 0.5, lead: 0.1 };
const FITS_QUESTION = 0.75;
const WORTH_OFFERING = 0.24;
const MOST_AT_ONCE = 3;
/** So like a wording that staff taught, that it outranks a referral or a doubt. */
const AS_TAUGHT = 0.7;
const STANDING = new Set(['plan-comparison', 'services', 'contact']);

const FOLLOW_UP = /^(?:(?:ok|okay|so|thanks) )?(?:and|what about|how about|same for)\b/;
const POINTS_BACK = /\b(?:it|that|those|them)\b/;
const NOTHING_MORE = /^(?:no|nope|nah)\b/;
const ASPECTS = new Set(english.aspects.split(' '));

const says = english.replies;

interface Finding {
  sure: WrittenAnswer | undefined;
  matches: Match[];
}

/** Chooses among the written answers. It never writes one. */
export class Answerer {
  private constructor(
    private readonly matcher: Matcher,
    private readonly standing: WrittenAnswer[],
    private readonly siteUrl: string,
    private readonly fill: (text: string) => string,
  ) {}

  static async learn(written: WrittenAnswer[], siteUrl: string): Promise<Answerer> {
    const details = answerDetails(siteUrl);
    const fill = (text: string): string => fillDetails(text, details);
    const answers = written.map((answer) => ({
      ...answer,
      question: fill(answer.question),
      text: fill(answer.text),
      phrasings: answer.phrasings.map(fill),
    }));
    const standing = answers.filter(({ id }) => STANDING.has(id));
    return new Answerer(await Matcher.learn(answers), standing, siteUrl, fill);
  }

  reply(message: string, history: Turn[] = []): Reply {
    if (this.isGoodbye(message, history)) return this.say(says.farewell, { ended: true });
    const findings = this.findAll(message, history);
    if (findings.length === 0) return this.smallTalk(message);

    const given = [...new Set(findings.flatMap(({ sure }) => sure ?? []))];
    const answers = given.filter((answer, at) => !given.slice(0, at).some(({ covers }) => covers?.includes(answer.id)));
    const doubts = findings.filter(({ sure }) => !sure);
    const suggestions = this.offerable(doubts, given).map(({ question }) => question);
    const doubt = says[answers.length > 0 ? 'inPart' : 'inWhole'][suggestions.length > 0 ? 'unsure' : 'unknown'];
    const texts = [...answers.map((answer) => this.wording(answer)), ...(doubts.length > 0 ? [this.fill(doubt)] : [])];
    return this.say(texts.join('\n\n'), {
      answered: answers.some(({ refers }) => !refers),
      stumped: doubts.length > 0 || given.some(({ refers }) => refers),
      suggestions,
    });
  }

  /** The likeliest answer to a message, however unsure. */
  guess(message: string): WrittenAnswer | undefined {
    return this.offerable(this.findAll(message, []), [])[0];
  }

  /** For a provider: the answers nearest to a message, and those that any question may need. */
  facts(message: string, history: Turn[], count: number): string[] {
    const findings = this.findAll(message, history);
    const ranked = findings.flatMap(({ matches }) => matches).toSorted((a, b) => b.score - a.score);
    const nearest = [...findings.flatMap(({ sure }) => sure ?? []), ...ranked.map(({ answer }) => answer)];
    const answers = new Set([...[...new Set(nearest)].slice(0, count), ...this.standing]);
    return Array.from(answers, (answer) => `## ${answer.question}\n${this.wording(answer)}`);
  }

  readonly asksSomething = asksSomething;

  private wording({ text, link }: WrittenAnswer): string {
    return link ? `${text}\n${this.siteUrl}${link}` : text;
  }

  private isGoodbye(message: string, history: Turn[]): boolean {
    const declinesMore = history.at(-1)?.text === says.welcome && NOTHING_MORE.test(wordingKey(message));
    if (asksSomething(message) || !(declinesMore || saysFarewell(message))) return false;
    // "That's all the receipts I have" is about something.
    const [best] = this.matcher.rank(this.read(message));
    return !best || best.score < WORTH_OFFERING;
  }

  private smallTalk(message: string): Reply {
    if (/\b(?:thanks?|thanx|thx|ty|appreciated?|ok|okay|great|perfect|got it)\b/i.test(message))
      return this.say(says.welcome);
    return this.say(says.invitation, {
      answered: /^\W*(?:h[aei]|good|morning|yo\b)/i.test(message),
      suggestions: OPENERS,
    });
  }

  private say(text: string, rest: Partial<Reply> = {}): Reply {
    return { text: this.fill(text), answered: true, stumped: false, suggestions: [], ended: false, ...rest };
  }

  private offerable(doubts: Finding[], given: WrittenAnswer[]): WrittenAnswer[] {
    const matches = doubts.flatMap((doubt) => doubt.matches).filter(({ score }) => score >= WORTH_OFFERING);
    const answers = new Set(matches.toSorted((a, b) => b.score - a.score).map(({ answer }) => answer));
    return [...answers].filter((answer) => !answer.refers && !given.includes(answer)).slice(0, MOST_AT_ONCE);
  }

  private read(text: string): string[] {
    return this.matcher.read(withoutManners(text));
  }

  /** One finding for each question in the message. */
  private findAll(message: string, history: Turn[]): Finding[] {
    const before = history.reduce<string[]>(
      (earlier, { from, text }) => (from === 'visitor' ? this.inContext(text, earlier) : earlier),
      [],
    );
    const tokens = this.inContext(message, before);
    const isOwnQuestion = tokens.join() === this.read(message).join();
    const whole = this.find(tokens);
    const listed = this.matcher.exactly(message);
    if (listed && (isOwnQuestion || !whole.sure || wordingKey(listed.question) === wordingKey(message))) {
      const isTaught =
        listed.refers && whole.matches.some(({ answer, taught }) => answer === whole.sure && taught >= AS_TAUGHT);
      return [isTaught ? whole : { ...whole, sure: listed }];
    }
    if (termsIn(this.read(message)).length === 0) return [];
    if (!isOwnQuestion && whole.sure) return [whole];

    const parts = partsOf(message);
    const story = parts.filter((part) => !isQuestion(part)).map((part) => this.read(part));
    const questions: string[][] = [];
    for (const part of parts.filter(isQuestion)) {
      const previous = questions.at(-1);
      // "Do you do payroll, and what does it cost?" is one question.
      if (previous && this.hasNoSubject(this.read(part))) previous.push(...this.read(part));
      else questions.push(this.read(part));
    }
    if (questions.length > 1) return questions.map((question) => this.findInStory(question, story));
    const finding = this.findInStory(questions[0] ?? [], story);
    const isWhole = finding.sure && (finding.matches[0]?.explained ?? 0) >= FITS_QUESTION;
    return (!isWhole && parts.length === 1 && this.findInList(message)) || [finding];
  }

  /** "And Growth?" is the question before with another subject, and "how much is that?" takes its subject from it. */
  private inContext(message: string, before: string[]): string[] {
    const tokens = this.read(message);
    const terms = termsIn(tokens);
    if (terms.length === 0) return before;
    const words = wordingKey(message);
    const isBareSubject = terms.every((term) => ASPECTS.has(term) || alternativesTo(term).length > 0);
    if (FOLLOW_UP.test(words) && isBareSubject && !isQuestion(words.replace(FOLLOW_UP, '').trim())) {
      const replaced = new Set(terms.flatMap(alternativesTo));
      return [...before.filter((token) => !replaced.has(token)), ...terms];
    }
    const leansOnIt = this.hasNoSubject(tokens) && (POINTS_BACK.test(words) || tokens.length <= 3);
    const subject = termsIn(before).filter((term) => !ASPECTS.has(term));
    // "Does it include payroll?" is about the plan that was named.
    const plan =
      POINTS_BACK.test(words) &&
      terms.includes('include') &&
      !terms.some((term) => alternativesTo('pro').includes(term));
    return [...tokens, ...subject.filter((term) => leansOnIt || (plan && alternativesTo('pro').includes(term)))];
  }

  private hasNoSubject(tokens: string[]): boolean {
    return termsIn(tokens).every((term) => ASPECTS.has(term));
  }

  /** The story around a question can narrow it ("I'm self-employed"), rule it out ("I live in Ohio") or be beside the point. */
  private findInStory(question: string[], story: string[][]): Finding {
    const whole = this.find([...story.flat(), ...question]);
    const best = whole.sure ?? whole.matches[0]?.answer;
    if (story.length === 0) return whole;
    if (this.hasNoSubject(question) || question.some((token) => POINTS_BACK.test(token))) {
      const told = [...story.map((sentence) => [...sentence, ...question]), ...story, question];
      return whole.sure ? whole : (told.map((tokens) => this.find(tokens)).find(({ sure }) => sure === best) ?? whole);
    }
    const alone = this.find(question);
    const fitsQuestion = alone.matches.some(({ answer, explained }) => answer === best && explained >= FITS_QUESTION);
    if (fitsQuestion && (whole.sure || best?.refers)) return whole;
    return alone.sure ? alone : { ...whole, sure: undefined };
  }

  /** "Hours and address?" has two questions and no question word. */
  private findInList(message: string): Finding[] | undefined {
    const findings = message.split(/,| and | & /i).map((item) => this.find(this.read(item)));
    return findings.length <= MOST_AT_ONCE && findings.every(({ sure }) => sure) ? findings : undefined;
  }

  private find(tokens: string[]): Finding {
    const matches = this.matcher.rank(tokens);
    const close = matches.filter(({ score }) => score > (matches[0]?.score ?? 0) - SURE.lead);
    const winner = close.find(
      ({ answer, score, explained }) =>
        score >= SURE.score &&
        explained >= SURE.explained &&
        close.every((rival) => rival.answer === answer || answer.covers?.includes(rival.answer.id)),
    );
    const taught = matches.find((match) => match.taught >= AS_TAUGHT);
    return { sure: (winner && !winner.answer.refers ? winner : (taught ?? winner))?.answer, matches };
  }
}
