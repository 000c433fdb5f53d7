import { fireEvent } from '@testing-library/react';
import { DEFAULT_FIGURE_COLUMNS, DEFAULT_FIGURES } from '../unit/tax/default-figures';
import { test as base, expect, field, fill, find, press, screen, user, within } from '../support/components/test';
import { trialCode } from '../support/site';

const test = base.extend<{ opened: void }>({
  opened: [
    async ({ tab, site }, use) => {
      localStorage.setItem('cookie-consent', 'declined');
      await tab.openSite('/calculator');
      await press('I already have a code');
      await fill({ 'Access code': trialCode(site) });
      await user.keyboard('{Enter}');
      await field('Tax rules');
      await use();
    },
    { auto: true },
  ],
});

const table = (name: string) => screen.getByRole('table', { name });

/** The text of each figure in the row with this heading. */
function row(label: string, inside = table('Results')) {
  const headed = new RegExp(`^${label}(?!\\w)`);
  const rows = [...inside.querySelectorAll('tr')].filter((tr) =>
    headed.test(tr.querySelector('th')?.textContent ?? ''),
  );
  return rows.flatMap((tr) => [...tr.querySelectorAll('td')].map((cell) => cell.textContent));
}

const chooseRules = async (id: string) => user.selectOptions(await field('Tax rules'), id);

const ROWS = {
  corporateTaxableIncome: 'Corporate taxable income',
  employerCpp: 'Employer CPP',
  employerEi: 'Employer EI',
  corporateTax: 'Corporate tax',
  netCashInCorp: 'Net cash in the corporation',
  grossSalary: 'Gross salary',
  actualDividend: 'Dividend paid',
  grossIncome: 'Gross fee income',
  personalTaxableIncome: 'Personal taxable income',
  employeeCpp: 'Employee CPP',
  selfEmployedCpp: 'Self-employed CPP',
  employeeEi: 'Employee EI',
  federalTax: 'Federal tax',
  provincialTax: 'Saskatchewan tax',
  personalTax: 'Personal tax',
  netCashIndividual: 'Net cash in your pocket',
  totalTaxPaid: 'Total tax paid',
  totalCombinedNetCash: 'Total combined net cash',
} as const;

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

test('every figure at the default inputs is the known one, under each rule set', async () => {
  expect(await field('Tax rules')).toHaveValue('2026');
  for (const [column, ruleSet] of DEFAULT_FIGURE_COLUMNS.entries()) {
    await chooseRules(ruleSet);
    await find('heading', `Comparing Salary vs. Dividend vs. Service Fee (Saskatchewan - ${ruleSet.slice(-4)})`);
    const results = table('Results');
    for (const [name, label] of Object.entries(ROWS)) {
      const known = Object.values(DEFAULT_FIGURES).map((figures: any) => figures[name]?.[column]);
      expect(row(label, results)).toEqual(
        known.map((amount) => (amount === undefined ? expect.stringMatching(/^(–|\$0\.00)$/) : dollars.format(amount))),
      );
    }
  }
});

test('each notice is settled in one click, and EI follows the rules until it is switched', async () => {
  const ei = await find('switch', /^Pay EI on the salary/);
  await chooseRules('simplified-2025');
  expect(ei).toBeChecked();
  expect(await find('note', 'Simplified rules')).toHaveTextContent(
    '$23,465.14 by salary, $23,304.67 by dividend and $30,307.80 by service fee',
  );
  expect(document.body).toHaveTextContent('Your pocket 76¢ · Personal tax 14¢ · Corporate tax 10¢');
  await press('Use the full 2025 rules');
  expect(ei).not.toBeChecked();

  expect(await find('note', 'Not like for like')).toHaveTextContent('$23,438.92');
  await press('Pay everything out');
  expect(row('Net cash in your pocket')).toEqual([expect.stringMatching(/^\$69,90[45]\./), '$76,695.33', '$69,692.20']);
  expect(screen.queryAllByRole('note')).toEqual([]);

  await user.click(ei);
  await chooseRules('2024');
  expect(row('Employee EI')[0]).toBe('$1,049.12');
  await press('Reset');
  expect(row('Total tax paid')).toEqual(['$23,043.84', '$22,863.76', '$30,187.48']);
});

test('untidy amounts are read, and bad or excessive ones are marked', async () => {
  const salary = await field('Salary amount');
  await fill({ 'Salary amount': ' $65 000 ' });
  expect(row('Gross salary')[0]).toBe('$65,000.00');
  await user.tab();
  expect(salary).toHaveValue('65,000');

  for (const [typed, message] of [
    ['lots', /in digits.*counts as \$0/],
    ['100000001', /\$100,000,000 or less/],
  ] as const) {
    await fill({ 'Salary amount': typed });
    expect(salary).toHaveAttribute('aria-invalid', 'true');
    expect(salary).toHaveAccessibleDescription(message);
    expect(row('Gross salary')[0]).toBe('$0.00');
  }

  await fill({ 'Service fee amount': '120,000' });
  expect(await field('Service fee amount')).toHaveAccessibleDescription(
    /costs \$20,000\.00 more than the corporation's profit/,
  );
  expect(row('Net cash in the corporation').at(-1)).toBe('($20,000.00)');
});

test('the best mix meets the need, and says when the profit cannot', async () => {
  await fill({ 'I need this much in my pocket': '60000' });
  const slider = await find('slider');
  expect(screen.queryByText('Your mix')).toBeNull();
  fireEvent.change(slider, { target: { value: slider.getAttribute('max') } });
  await screen.findAllByText('Your mix');
  const mixes = table('Mixes');
  expect(row('Dividend paid', mixes)[1]).toBe('$0.00');
  expect(row('Net cash in your pocket', mixes)).toEqual(['$60,000.00', '$60,000.00', '$63,085.78']);
  expect(row('CPP bought', mixes).at(-1)).toBe('$9,292.90');
  await fill({ 'I need this much in my pocket': '90000' });
  await screen.findByText(/This profit falls \$12,\d{3}\.\d\d short/);
});

test('the checklist asks 3a only when the worker supplies the tools, and gives its three verdicts', async () => {
  const checklist = within(await find('region', /^Employee vs. Contractor/));
  const questions = () => checklist.getAllByRole('group');
  const answer = (number: string, side: 'employee' | 'contractor') => {
    const question = questions().find((group) => group.textContent.startsWith(`${number}.`))!;
    return user.click(question.querySelectorAll('input')[side === 'employee' ? 0 : 1]!);
  };
  const verdict = checklist.getByRole('status');

  expect(questions()).toHaveLength(10);
  for (let number = 1; number <= 10; number++) await answer(String(number), number <= 5 ? 'employee' : 'contractor');
  expect(verdict).toHaveTextContent('ambiguous and high risk of being challenged by the CRA');
  await answer('3', 'contractor');
  expect(verdict).toHaveTextContent('please answer all visible questions');
  await answer('3a', 'contractor');
  expect(verdict).toHaveTextContent('likely a CONTRACTING relationship');
  await answer('3', 'employee');
  await answer('10', 'employee');
  expect(questions()).toHaveLength(10);
  expect(verdict).toHaveTextContent('likely an EMPLOYMENT relationship');
});
