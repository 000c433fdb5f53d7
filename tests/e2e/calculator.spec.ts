import type { Page } from '@playwright/test';
import { calculatorHeading, enterCode, trialCode } from '../support/calculator';
import { expect, expectAccessible, test } from '../support/e2e';
import { DEFAULT_FIGURE_COLUMNS, DEFAULT_FIGURES } from '../unit/tax/default-figures';

test.beforeEach(async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem('cookie-consent', 'declined'));
  await page.goto('/calculator');
  await enterCode(page, trialCode(site));
  await expect(calculatorHeading(page)).toBeVisible();
});

const row = (page: Page, label: string, table = 'Results') =>
  page
    .getByRole('table', { name: table, exact: true })
    .locator('tr', { has: page.locator('th', { hasText: new RegExp(`^${label}(?!\\w)`) }) })
    .locator('td');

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

test('every figure at the default inputs is the known one, under each rule set', async ({ page }) => {
  await expect(page.getByLabel('Tax rules')).toHaveValue('2026');
  for (const [column, ruleSet] of DEFAULT_FIGURE_COLUMNS.entries()) {
    await page.getByLabel('Tax rules').selectOption(ruleSet);
    const title = `Comparing Salary vs. Dividend vs. Service Fee (Saskatchewan - ${ruleSet.slice(-4)})`;
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    for (const [field, label] of Object.entries(ROWS)) {
      const known = Object.values(DEFAULT_FIGURES).map((figures: any) => figures[field]?.[column]);
      const shown = known.map((amount) => (amount === undefined ? /^(–|\$0\.00)$/ : dollars.format(amount)));
      await expect(row(page, label)).toHaveText(shown);
    }
  }
});

test('each notice is settled in one click, and EI follows the rules until it is switched', async ({ page }) => {
  const ei = page.getByRole('switch', { name: 'Pay EI on the salary' });
  await page.getByLabel('Tax rules').selectOption('simplified-2025');
  await expect(ei).toBeChecked();
  await expect(page.getByRole('note', { name: 'Simplified rules' })).toContainText(
    '$23,465.14 by salary, $23,304.67 by dividend and $30,307.80 by service fee',
  );
  await expect(page.getByText('Your pocket 76¢ · Personal tax 14¢ · Corporate tax 10¢')).toBeVisible();
  await page.getByRole('button', { name: 'Use the full 2025 rules' }).click();
  await expect(ei).not.toBeChecked();

  await expect(page.getByRole('note', { name: 'Not like for like' })).toContainText('$23,438.92');
  await page.getByRole('button', { name: 'Pay everything out' }).click();
  await expect(row(page, 'Net cash in your pocket')).toHaveText([/^\$69,90[45]\./, '$76,695.33', '$69,692.20']);
  await expect(page.getByRole('note')).toHaveCount(0);

  await ei.check();
  await page.getByLabel('Tax rules').selectOption('2024');
  await expect(row(page, 'Employee EI').first()).toHaveText('$1,049.12');
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(row(page, 'Total tax paid')).toHaveText(['$23,043.84', '$22,863.76', '$30,187.48']);
});

test('untidy amounts are read, and bad or excessive ones are marked', async ({ page }) => {
  const [salary, gross] = [page.getByLabel('Salary amount'), row(page, 'Gross salary').first()];
  await salary.fill(' $65 000 ');
  await expect(gross).toHaveText('$65,000.00');
  await salary.blur();
  await expect(salary).toHaveValue('65,000');

  for (const [typed, message] of [
    ['lots', /in digits.*counts as \$0/],
    ['100000001', /\$100,000,000 or less/],
  ] as const) {
    await salary.fill(typed);
    await expect(salary).toHaveAttribute('aria-invalid', 'true');
    await expect(salary).toHaveAccessibleDescription(message);
    await expect(gross).toHaveText('$0.00');
  }

  const fee = page.getByLabel('Service fee amount');
  await fee.fill('120,000');
  await expect(fee).toHaveAccessibleDescription(/costs \$20,000\.00 more than the corporation's profit/);
  await expect(row(page, 'Net cash in the corporation').last()).toHaveText('($20,000.00)');
});

test('a figure opens line by line, down to its rates, by keyboard', async ({ page }) => {
  await expectAccessible(page);
  const total = row(page, 'Total tax paid').getByRole('button', { name: '$23,043.84' });
  await total.press('Enter');
  const dialog = page.getByRole('dialog', { name: 'How this was worked out' });
  await dialog.getByRole('button', { name: 'Corporate tax' }).press('Enter');
  await expect(dialog).toContainText('10% of $26,043.25');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Back to Total tax paid' }).press('Enter');
  await expect(dialog.locator('tfoot').last()).toContainText('$23,043.84');
  await page.keyboard.press('Escape');
  await expect(total).toBeFocused();
});

test('the best mix meets the need, and says when the profit cannot', async ({ page }) => {
  const need = page.getByLabel('I need this much in my pocket');
  await need.fill('60000');
  await expect(page.getByText('Your mix', { exact: true })).toHaveCount(0);
  await page.getByRole('slider').press('End');
  await expect(row(page, 'Dividend paid', 'Mixes').nth(1)).toHaveText('$0.00');
  await expect(row(page, 'Net cash in your pocket', 'Mixes')).toHaveText(['$60,000.00', '$60,000.00', '$63,085.78']);
  await expect(row(page, 'CPP bought', 'Mixes').last()).toHaveText('$9,292.90');
  await need.fill('90000');
  await expect(page.getByText(/This profit falls \$12,\d{3}\.\d\d short/)).toBeVisible();
});

test('the checklist asks 3a only when the worker supplies the tools, and gives its three verdicts', async ({
  page,
}) => {
  const checklist = page.getByRole('region', { name: 'Employee vs. Contractor' });
  const [questions, verdict] = [checklist.getByRole('group'), checklist.getByRole('status')];
  const answer = (number: string, side: 'employee' | 'contractor') =>
    checklist
      .getByRole('group', { name: new RegExp(`^${number}\\.`) })
      .getByRole('radio')
      .nth(side === 'employee' ? 0 : 1)
      .check();

  await expect(questions).toHaveCount(10);
  for (let number = 1; number <= 10; number++) await answer(String(number), number <= 5 ? 'employee' : 'contractor');
  await expect(verdict).toContainText('ambiguous and high risk of being challenged by the CRA');
  await answer('3', 'contractor');
  await expect(verdict).toContainText('please answer all visible questions');
  await answer('3a', 'contractor');
  await expect(verdict).toContainText('likely a CONTRACTING relationship');
  await answer('3', 'employee');
  await answer('10', 'employee');
  await expect(questions).toHaveCount(10);
  await expect(verdict).toContainText('likely an EMPLOYMENT relationship');
});

test('the scenario starts a contact message, and is still there on the way back', async ({ page }) => {
  await page.getByLabel('Salary amount').fill('65000');
  await page.getByRole('link', { name: 'Ask Us About This Scenario' }).click();
  await expect(page).toHaveURL('/contact');
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue(
    /Full 2026 rules, without EI[^]*Salary: \$65,000\.00/,
  );
  await page.goBack();
  await expect(page.getByLabel('Salary amount')).toHaveValue('65,000');
});

test('the largest amounts, with every warning, fit a 360 px phone and one printed page', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByLabel('Tax rules').selectOption('2027');
  await expect(page.getByRole('note', { name: 'Provisional rules' })).toContainText('carried forward from 2026');
  await page.getByLabel('Corporate profit').fill('1,000,000');
  for (const name of ['Salary', 'Dividend', 'Service fee']) await page.getByLabel(`${name} amount`).fill('100,000,000');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('table', { name: 'Results', exact: true }).scrollIntoViewIfNeeded();
  for (const name of ['Scroll to top', 'Open chat']) {
    await expect(page.getByRole('button', { name })).toBeAttached();
    await expect(page.getByRole('button', { name })).not.toBeInViewport();
  }
  const clipped = (cells: Element[]) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length;
  expect(await page.locator('td button').evaluateAll(clipped)).toBe(0);
  await expectAccessible(page);
  for (const format of ['Letter', 'A4']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
