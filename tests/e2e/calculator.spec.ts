import type { Page } from '@playwright/test';
import { calculatorHeading, enterCode } from '../support/calculator';
import { expect, expectAccessible, test } from '../support/e2e';
import { trialCode } from '../support/site';

test.beforeEach(async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem('cookie-consent', 'declined'));
  await page.goto('/calculator');
  await enterCode(page, trialCode(site));
  await expect(calculatorHeading(page)).toBeVisible();
});

const row = (page: Page, label: string) =>
  page
    .getByRole('table', { name: 'Results', exact: true })
    .locator('tr', { has: page.locator('th', { hasText: new RegExp(`^${label}(?!\\w)`) }) })
    .locator('td');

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
