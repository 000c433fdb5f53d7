import { expect, test } from 'vitest';
import { doubtAbout, hiddenAmong, isQuestion, PLAIN, readAnswer } from '#common/returns/questions';
import { templateSchema } from '#common/validation/request';
import { fitOf, yearsOf } from '../../server/src/modules/returns/documents/slip-items';
import { nextChecklist } from '../../server/src/modules/returns/rollover/next-checklist';
import { starterTemplates } from '../../server/src/modules/returns/templates/starter-templates';

const person = (...tags: string[]) => ({ kind: 'PERSON', tags }) as any;
const slip = (kind: string, issuer: string | null) => ({ kind, issuer, taxYear: 2025, recipient: null }) as any;
const asked = (lines: any[]) =>
  lines.filter((line) => !isQuestion(line) && !line.rules?.showIfKey).map(({ label }) => label);

test('each starter can be saved as it is, and so can all of a person’s together', () => {
  const everything = nextChecklist(person('farm', 'Rental', 'Self-employed'), starterTemplates, {
    items: [],
    slips: [slip('T4', 'A Co')],
  });
  for (const template of [...starterTemplates, { name: 'All', items: everything }])
    expect(templateSchema.safeParse(template).error?.issues, template.name).toBeUndefined();
  expect(new Set(everything.map(({ rules }) => rules?.section)).size).toBe(9);
});

test('next year asks for each slip by its issuer, and not for what did not apply', () => {
  const potash = slip('T4', 'Sample Potash Ltd.');
  const slips = [
    potash,
    slip('T4', 'SAMPLE POTASH LIMITED'),
    slip('T4', null),
    slip('T5', 'eSample Bank'),
    slip('Donation receipt', 'Sample Food Bank'),
  ];
  const items = [
    { label: 'Pension and benefit slips', hint: null, rules: null, state: 'not-applicable', acceptedAs: null },
  ] as any;
  const lines = nextChecklist(person(), starterTemplates, { items, slips });
  expect(asked(lines)).toEqual([
    'T4 from Sample Potash Ltd.',
    'T5 from ESample Bank',
    "Last year's notice of assessment",
    'RRSP and FHSA contributions',
  ]);
  const takers = (sent: any) =>
    lines.filter((line) => !isQuestion(line) && fitOf(sent, line) > 0).map(({ label }) => label);
  expect(takers(potash)).toEqual(['T4 from Sample Potash Ltd.', 'Other slips and receipts']);
  expect(takers(slip('T4', 'New Employer Inc.'))).toEqual(['Other slips and receipts']);
});

test('a corporation gets no personal checklist, and a checklist’s year is its return’s', () => {
  const lines = nextChecklist({ kind: 'CORPORATION', tags: ['Rental'] } as any, starterTemplates, {
    items: [],
    slips: [],
  });
  expect(lines).toEqual(starterTemplates[1].items);
  expect(
    yearsOf({ title: 'For 2027', dueOn: '2028-03-31', taxReturn: { taxYear: 2024, periodStart: '2024-01-01' } })[0],
  ).toBe(2024);
});

test('what a hidden question revealed is hidden too', () => {
  const item = (key: string, showIfKey: string | null, answer: string) => ({
    answer,
    rules: { ...PLAIN, key, showIfKey, showIfAnswer: 'Yes' },
  });
  const items = [item('a', null, 'No'), item('b', 'a', 'Yes'), item('c', 'b', 'Yes'), item('d', 'gone', 'Yes')];
  expect([...hiddenAmong(items)].map(({ rules }) => rules.key)).toEqual(['b', 'c']);
});

test.each([
  ['AMOUNT', '1234,5', '1234.50'],
  ['AMOUNT', '-5', undefined],
  ['DATE', '2028-02-29', '2028-02-29'],
  ['DATE', '2027-02-29', undefined],
  ['DATE', '2027-13-01', undefined],
  ['TEXT', '  ', null],
  ['TEXT', 'Call 306 555 0100', 'Call 306 555 0100'],
])('%s “%s” is stored as %s', (answerType, typed, stored) => {
  const item = { rules: { ...PLAIN, answerType } } as any;
  expect(readAnswer(item, typed).answer).toBe(stored);
  if (stored) expect(readAnswer(item, stored).answer).toBe(stored);
});

test.each([
  ['moved-on', '2026-07-01', null],
  ['moved-on', '2027-03-02', 'This date has not come yet.'],
  ['moved-on', '2016-07-01', 'This date is about 11 years ago.'],
  ['home-bought-on', '1978-07-01', null],
  ['home-bought-on', '1908-07-01', 'This date is about 119 years ago.'],
])('in March 2027, the doubt about %s being %s is: %s', (key, answer, doubt) => {
  expect(doubtAbout({ rules: { ...PLAIN, key, answerType: 'DATE' } }, answer, '2027-03-01')).toBe(doubt);
});
