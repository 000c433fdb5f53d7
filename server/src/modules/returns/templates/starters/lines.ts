// A short way to write the starters. A key is never changed, because last year's answers are found by it.
import { type AnswerType, type ItemRules, PLAIN } from '#common/returns/questions';
import type { TemplateItem } from '../template.entity';

type More = Partial<ItemRules> & { hint?: string };

type Lines = TemplateItem | TemplateItem[];

const withRules = (item: TemplateItem, rules: Partial<ItemRules>): TemplateItem => ({
  ...item,
  rules: { ...PLAIN, ...item.rules, ...rules },
});

const question =
  (answerType: AnswerType) =>
  (key: string, label: string, { hint, ...rules }: More = {}): TemplateItem =>
    withRules({ label, hint: hint ?? null }, { key, answerType, ...rules });

export const yesNo = question('YES_NO');
export const choice = question('CHOICE');
export const text = question('TEXT');
export const date = question('DATE');
export const amount = question('AMOUNT');

export const file = (label: string, hint: string): TemplateItem => ({ label, hint, rules: null });

/** A question, and then what a yes reveals. */
export const ifYes = (asked: TemplateItem, ...revealed: TemplateItem[]): TemplateItem[] => [
  asked,
  ...revealed.map((item) => withRules(item, { showIfKey: asked.rules?.key, showIfAnswer: 'Yes' })),
];

export const section = (name: string, ...lines: Lines[]): TemplateItem[] =>
  lines.flat().map((item) => withRules(item, { section: name }));
