import { readFileSync } from 'node:fs';
import { shippedAnswerer } from '../support/chat/answerer';
import { judge, type Labelled } from '../support/chat/score';
import type { Row } from './run';

const QUESTIONS = process.env.CHAT_QUESTIONS ?? new URL('chat-questions.json', import.meta.url);

const share = (part: number, whole: number) => `${part} of ${whole} (${((100 * part) / (whole || 1)).toFixed(1)}%)`;

export async function run(): Promise<Row[]> {
  const questions: Labelled[] = JSON.parse(readFileSync(QUESTIONS, 'utf8'));
  if (questions.length === 0) throw new Error(`${QUESTIONS} has no questions.`);
  const started = performance.now();
  const answerer = await shippedAnswerer();
  const learnMs = performance.now() - started;
  const results = questions.map((question) => {
    const start = performance.now();
    return { ...judge(answerer, question), ms: performance.now() - start };
  });
  const median = results.map(({ ms }) => ms).sort((a, b) => a - b)[Math.floor(results.length / 2)]!;
  const answerable = results.filter(({ isAnswerable }) => isAnswerable);
  const count = (outcome: string) => results.filter((result) => result.outcome === outcome).length;
  const [right, wrong, offered] = [count('right'), count('wrong'), count('offered')];
  const rest = answerable.length - right;
  return [
    {
      name: 'Answerable questions answered rightly',
      value: share(right, answerable.length),
      target: 'at least 85%',
      met: right >= 0.85 * answerable.length,
    },
    {
      name: 'All questions answered wrongly',
      value: share(wrong, results.length),
      target: 'at most 3%',
      met: wrong <= 0.03 * results.length,
    },
    {
      name: 'The right question offered, of the other answerable ones',
      value: share(offered, rest),
      target: 'more than half',
      met: rest === 0 || offered > rest / 2,
    },
    {
      name: 'A reply, median',
      value: `${median.toFixed(1)} ms, after ${learnMs.toFixed(0)} ms to learn the answers`,
      target: 'under 50 ms',
      met: median < 50,
    },
  ];
}
