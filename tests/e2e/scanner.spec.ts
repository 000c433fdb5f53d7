import { expect, PHONE, readyForOffline, WITH_WORKER } from '../support/e2e';
import { EXIF, paperPhoto, POSITION } from '../support/paper-photos';
import { onDevice, test } from '../support/portal';
import { requestsOf, sendRequest } from '../support/requests';

test.use(PHONE);

test(
  'a scan is made offline, outlasts a reload, and arrives as one PDF',
  WITH_WORKER,
  async ({ page, context, site, client }) => {
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    async function shoot(opener: string, scene: object) {
      const buffer = await (await paperPhoto({ pixels: 1200, ...scene })).photo.withExif(EXIF).jpeg().toBuffer();
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(opener).click()]);
      await chooser.setFiles({ name: 'image.jpg', mimeType: 'image/jpeg', buffer });
    }
    await sendRequest(site.admin, [client.id], { items: [{ label: 'T4' }] });
    await page.goto(`/client-portal?tab=requests&request=${(await requestsOf(client))[0].id}`);
    await expect(button('Scan')).toBeVisible();
    await readyForOffline(page);
    await context.setOffline(true);

    await button('Scan').click();
    await shoot('Take a photo', { blur: 4 });
    await expect(page.getByText('This page looks blurred')).toBeVisible();
    await shoot('Retake', {});
    await expect(page.getByText('Drag a corner if any of the page is cut off.')).toBeVisible();
    await expect(page.getByAltText('The photo, with the page outlined')).toBeInViewport();
    await shoot('Keep, add next', { seed: 2 });
    await expect(page.getByText('Page 2 of 2 Saved on this device')).toBeVisible();

    await page.reload();
    await expect(page.getByText('Send or delete the pages that you scanned for “T4”')).toBeVisible();
    await button('Continue scan').click();
    await button('Use the whole photo').click();
    await expect(button('Crop to the page')).toBeVisible();
    for (const corner of ['Top right corner', 'Bottom right corner']) await button(corner).press('Shift+ArrowLeft');
    await button('Keep page').click();
    await button('Turn').click();
    await button('Earlier').click();
    await expect(page.getByText('Page 1 of 2')).toBeVisible();
    await button('Send 2 pages as one PDF').click();
    await context.setOffline(false);

    await expect.poll(async () => (await requestsOf(client))[0].items[0].files).toHaveLength(1);
    const [{ id, name }] = (await client.query('{ files { nodes { id name } } }')).files.nodes;
    expect(name).toMatch(/^Scan \d{4}-\d\d-\d\d \d{4}\.pdf$/);
    const bytes = Buffer.from(await (await client.fetch(`/files/${id}`)).arrayBuffer());
    expect(bytes.toString('latin1')).not.toMatch(POSITION);
    const pages = [...bytes.toString('latin1').matchAll(/MediaBox \[0 0 (\S+) 792.00\] \/Rotate (\d+)/g)];
    // The whole photo less a twentieth of its width, turned; then a letter page.
    expect(pages.map(([, width, turn]) => [Number(width), turn])).toEqual([
      [expect.closeTo(564, -1), '90'],
      [expect.closeTo(612, -1.3), '0'],
    ]);
    await expect.poll(() => onDevice(page, 'outbox/pieces', 'count')).toBe(0);
  },
);
