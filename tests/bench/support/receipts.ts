import type { Page } from '@playwright/test';

/** Resolves when the page has had a receipt for this many files. */
export function receipts(page: Page, count: number) {
  return page.waitForResponse(
    async (reply) =>
      reply.url().endsWith('/graphql') &&
      /"fileUpload":.*"file":\{/.test(await reply.text().catch(() => '')) &&
      --count === 0,
    { timeout: 300_000 },
  );
}
