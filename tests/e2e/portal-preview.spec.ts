import { expect } from '../support/e2e';
import { FILES_TAB, test } from '../support/portal';
import { readablePdf } from '../support/sample-files';

test('the viewer loads after a failure, Back closes it, and a file that has gone says so', async ({ page, client }) => {
  const { file } = await client.upload(readablePdf('Notice of assessment'), { name: 'notice.pdf' });
  await page.goto('/client-portal');
  await page.getByRole('tab', { name: 'Upload Files' }).click();
  const [viewer, worker] = [/pdf\.min/, /pdf\.worker/];
  for (const part of [viewer, worker]) await page.route(part, (route) => route.abort());
  const open = () => page.getByRole('button', { name: 'notice.pdf', exact: true }).click();
  await open();
  await expect(page.getByText('The PDF viewer did not load.')).toBeVisible();

  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(FILES_TAB);

  await page.unroute(viewer);
  await Promise.all([page.waitForEvent('requestfailed', (request) => worker.test(request.url())), open()]);
  await expect(page.getByText('The PDF viewer did not load.')).toBeVisible();
  await page.unroute(worker);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('img', { name: 'Page 1 of 1' }).locator('canvas')).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForFunction(() => !history.state.closes);

  await client.mutate('fileWithdraw', { id: file.id });
  await page.getByRole('link', { name: 'Download notice.pdf' }).click();
  await expect(page.getByText('This file is no longer here.')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('/client-portal');
});
