import { answerDetails, fillDetails } from '#common/chat/details';
import { OPENERS } from '#common/chat/rules';
import english from './english.json';
import { type Match, Matcher } from './matcher';
import { type Question, questionsIn } from './questions';
import { asksSomething, saysFarewell, withoutManners } from './sentences';
import { termsIn, wordingKey } from './terms';
import type { Reply, Turn, WrittenAnswer } from './types';

/** The chance of being right at which an answer is given, and at which its question is offered. */
const SURE = 0.7;
const WORTH_OFFERING = 0.03;
const MOST_AT_ONCE = 3;
/** So like a wording that staff taught, that it outranks a referral or a doubt. */
const AS_TAUGHT = 0.7;
const STANDING = new Set(['plan-comparison', 'services', 'contact']);
const THANKS = /\b(?:thanks?|thanx|thx|ty|appreciated?|ok|okay|great|perfect|got it|sounds good)\b/i;
const HELLO = /^\W*(?:h[aei]|good|morning|yo\b)/i;
const NOTHING_MORE = /^(?:no|nope|nah)\b/;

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
    const matcher = new Matcher(answers);
    await matcher.classifier.learn();
    return new Answerer(matcher, standing, siteUrl, fill);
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
    const ranked = findings.flatMap(({ matches }) => matches).toSorted((a, b) => b.chance - a.chance);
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
    const [best] = this.matcher.rank({ tokens: this.read(message), background: [] });
    return !best || best.chance < SURE / 3;
  }

  private smallTalk(message: string): Reply {
    if (THANKS.test(message)) return this.say(says.welcome);
    const answered = HELLO.test(message);
    return this.say(`${answered ? 'Hello! ' : ''}${says.invitation}`, { answered, suggestions: OPENERS });
  }

  private say(text: string, rest: Partial<Reply> = {}): Reply {
    return { text: this.fill(text), answered: true, stumped: false, suggestions: [], ended: false, ...rest };
  }

  private offerable(doubts: Finding[], given: WrittenAnswer[]): WrittenAnswer[] {
    const matches = doubts.flatMap((doubt) => doubt.matches).filter(({ chance }) => chance >= WORTH_OFFERING);
    const answers = new Set(matches.toSorted((a, b) => b.chance - a.chance).map(({ answer }) => answer));
    return [...answers].filter((answer) => !answer.refers && !given.includes(answer)).slice(0, MOST_AT_ONCE);
  }

  private readonly read = (text: string): string[] => this.matcher.read(withoutManners(text));

  /** One finding for each question in the message. */
  private findAll(message: string, history: Turn[]): Finding[] {
    const earlier = history.flatMap(({ from, text }) => (from === 'visitor' ? text : []));
    const questions = questionsIn([...earlier, message], this.read);
    const findings = questions.map((question) => this.find(question));
    const [first = { sure: undefined, matches: [] }] = findings;
    const listed = this.matcher.exactly(message);
    if (listed) {
      const isTapped = wordingKey(listed.question) === wordingKey(message);
      const leans = JSON.stringify(questions) !== JSON.stringify(questionsIn([message], this.read));
      const isTaught = listed.refers && first.matches.some(({ taught }) => taught >= AS_TAUGHT);
      if (!isTaught && (isTapped || !leans || !first.sure)) return [{ ...first, sure: listed }];
    }
    if (findings.length !== 1 || first.sure) return findings;
    // "Hours and address?" has two questions and no question word.
    const items = message
      .split(/,(?!\d)| and | & /i)
      .map((item) => this.find({ tokens: this.read(item), background: [] }));
    return termsIn(this.read(message)).length <= 4 && items.every(({ sure }) => sure) ? items : findings;
  }

  /** An answer is also right when the one wanted is a neighbour that it covers. */
  private find(question: Question): Finding {
    const matches = this.matcher.rank(question);
    const serves = ({ id, covers = [] }: WrittenAnswer): number =>
      matches.reduce((sum, { answer, chance }) => sum + ([id, ...covers].includes(answer.id) ? chance : 0), 0);
    const winner = matches.find(({ answer, chance }) => chance >= SURE / 3 && serves(answer) >= SURE);
    const taught = matches.find((match) => match.taught >= AS_TAUGHT);
    return { sure: (winner && !winner.answer.refers ? winner : (taught ?? winner))?.answer, matches };
  }
}
