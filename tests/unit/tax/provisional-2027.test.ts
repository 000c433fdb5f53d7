import { expect, it } from 'vitest';
import { analyse } from '#common/tax/analyse';
import { compare, type ScenarioId } from '#common/tax/compare';
import { DEFAULT_AMOUNTS } from '#common/tax/inputs';
import { RULE_SET_IDS, ruleSetFor } from '#common/tax/rules/rule-sets';
import { explain } from '#common/tax/workings';
import { totalCents } from './random-inputs';

/**
 * Worked in decimal arithmetic by a separate program, written from the year's rates and not from this engine. They are
 * not published figures. Each row ends with corporate tax, both sides of CPP, both sides of EI, taxable income, federal
 * tax, Saskatchewan tax, cash in pocket and total tax.
 */
const WORKED: [scenario: ScenarioId, profit: number, pay: number, eiInsurable: boolean, figures: number[]][] = [
  ['salary', 100000, 70000, false, [2617.63, 7647.5, 0, 69335, 7289.93, 4968.06, 53918.26, 22523.12]],
  ['salary', 100000, 70000, true, [2456.91, 7647.5, 2755.2, 69335, 7129.21, 4847.52, 53051.52, 24836.34]],
  ['salary', 50000, 2010, true, [4794.39, 0, 56.14, 2010, 0, 0, 2000, 4850.53]],
  ['salary', 50000, 25000, false, [2376.38, 2472.5, 0, 24785, 748.26, 247.04, 22768.45, 5844.18]],
  ['salary', 100000, 80123.45, true, [1390.5, 8691.88, 2786.69, 79254.51, 9116.31, 6052.65, 59447.43, 28038.03]],
  ['salary', 200000, 170000, false, [2536.3, 9274, 0, 168840, 30325.26, 17552.44, 117485.3, 59688]],
  ['salary', 800000, 220000, false, [62058.08, 9274, 0, 218840, 44402.13, 24802.44, 146158.43, 140536.65]],
  ['salary', 1000000, 300000, true, [91309.11, 9274, 2786.69, 298840, 68921.77, 36280.52, 188999.59, 208572.09]],
  ['dividend', 100000, 90000, false, [10000, 0, 0, 103500, 5605.43, 6963.17, 77431.4, 22568.6]],
  ['dividend', 50000, 30000, false, [5000, 0, 0, 34500, 0, 505.28, 29494.72, 5505.28]],
  ['dividend', 200000, 250000, false, [20000, 0, 0, 207000, 22943.68, 18236.39, 138819.93, 61180.07]],
  ['dividend', 700000, 400000, false, [93000, 0, 0, 460000, 81431.05, 48548.32, 270020.63, 222979.37]],
  ['t4a', 100000, 100000, false, [0, 9274, 0, 94203, 12558.92, 8043.14, 70123.94, 29876.06]],
  ['t4a', 50000, 33333.33, false, [1666.67, 3430.84, 0, 31319.58, 1823.29, 891.61, 27187.59, 7812.41]],
  ['t4a', 100000, 80000, false, [2000, 8682, 0, 74795, 8580.28, 5617.14, 57120.58, 24879.42]],
  ['t4a', 300000, 230000, false, [7000, 9274, 0, 224203, 46188.81, 25580.08, 148957.11, 88042.89]],
];

const paying = (pay: number, corporateProfit = 1e6, eiInsurable = true) =>
  ({ ruleSet: '2027', corporateProfit, eiInsurable, salaryAmount: pay, dividendAmount: pay, t4aAmount: pay }) as const;

it.each(WORKED)('%s from a profit of %d, paying %d, EI %s', (scenario, profit, pay, eiInsurable, figures) => {
  const r = compare(paying(pay, profit, eiInsurable))[scenario];
  const cpp = totalCents([r.employerCpp, r.employeeCpp, r.selfEmployedCpp]) / 100;
  const ei = totalCents([r.employerEi, r.employeeEi]) / 100;
  const personal = [r.personalTaxableIncome, r.federalTax, r.provincialTax, r.netCashIndividual];
  expect([r.corporateTax, cpp, ei, ...personal, r.totalTaxPaid]).toEqual(figures);
});

it('reaches the reported maximum contributions', () => {
  const { salary, t4a } = compare(paying(300_000));
  expect(salary).toMatchObject({ employeeCpp: 4_209 + 428, employerCpp: 4_209 + 428, employeeEi: 1_161.12 });
  expect(t4a.selfEmployedCpp).toBe(2 * (4_209 + 428));
});

it.each([
  ['salary', 'employeeCpp', ['4.75%', '1%', '4%']],
  ['t4a', 'selfEmployedCpp', ['9.5%', '2%', '8%']],
] as const)('shows the lower CPP rate in the workings of a %s', (scenario, figure, rates) => {
  const lines = explain(paying(100_000), scenario, figure).flatMap((step) => step.lines);
  expect(lines.map(({ basis }) => basis?.split(' ')[0])).toEqual(rates);
});

it('is the only provisional year, is labelled so, and names what is unconfirmed', () => {
  const unconfirmed = (ruleSet: (typeof RULE_SET_IDS)[number]) => analyse({ ruleSet, ...DEFAULT_AMOUNTS }).unconfirmed;
  expect(RULE_SET_IDS.filter((id) => unconfirmed(id).length > 0)).toEqual(['2027']);
  expect(ruleSetFor('2027').label).toMatch(/provisional/i);
  for (const figure of ['CPP', 'EI', 'Saskatchewan', 'Dividend credits and corporate rates', 'RRSP']) {
    expect(unconfirmed('2027').join()).toContain(figure);
  }
});
