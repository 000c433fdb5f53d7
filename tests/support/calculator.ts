import { expect, type Page } from '@playwright/test';
import type { Site } from './e2e';
import { newEmail } from './people';

export const calculatorHeading = (page: Page) =>
  page.getByRole('heading', { name: 'Corporate Remuneration Calculator' });

export async function issueCode(site: Site, email = newEmail('owner')): Promise<{ id: string; code: string }> {
  return (await site.admin.mutate('calculatorCodeIssue', { email }, 'request { id code }')).request;
}

/** From the gate's first step. */
export async function enterCode(page: Page, code: string) {
  const field = page.getByLabel('Access code');
  // The prerendered button does nothing until the page's script has run.
  await expect(async () => {
    if (!(await field.isVisible()))
      await page.getByRole('button', { name: 'I already have a code' }).click({ timeout: 2000 });
    await expect(field).toBeVisible({ timeout: 500 });
  }).toPass();
  await field.fill(code);
  await field.press('Enter');
}
