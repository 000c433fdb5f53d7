import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { logoLimits } from '#common/limits';
import type { ApiClient } from '../support/api-client';
import { sampleImage, uploadLogo } from '../support/invoices';
import { pdfBytes } from '../support/sample-files';
import { useTestApp } from '../support/test-app';

const app = useTestApp();
let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

const library = async (): Promise<{ id: string; isDefault: boolean }[]> =>
  (await admin.query('{ logos { id isDefault } }')).logos;
const defaults = async () => (await library()).filter((logo) => logo.isDefault).map((logo) => logo.id);
const png = await sampleImage().png().toBuffer();
const padded = (size: number) => Buffer.concat([png], size);

test('there is exactly one default, whatever happens at once', async () => {
  const ids = (await Promise.all(Array.from({ length: 8 }, () => uploadLogo(admin, png)))).map(({ logo }) => logo.id);
  expect(await defaults()).toHaveLength(1);
  await Promise.all(ids.map((id) => admin.mutate('logoSetDefault', { id })));
  expect(await defaults()).toHaveLength(1);
  const both = (id: string) => [admin.mutate('logoSetDefault', { id }), admin.mutate('logoDelete', { id })];
  await Promise.all(ids.slice(0, 5).flatMap(both));
  expect([(await library()).length, (await defaults()).length]).toEqual([3, 1]);
});

test('deleting the default promotes the newest, and a deleted logo is gone', async () => {
  const [older, newest] = [(await uploadLogo(admin)).logo, (await uploadLogo(admin)).logo];
  await admin.mutate('logoSetDefault', { id: older.id });
  expect(await defaults()).toEqual([older.id]);
  await admin.mutate('logoDelete', { id: older.id });
  expect(await defaults()).toEqual([newest.id]);
  expect((await admin.mutate('logoSetDefault', { id: older.id })).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
  expect((await admin.fetch(`/files/logos/${older.id}`)).status).toBe(404);
});

test.each([
  ['a WebP named .png', () => sampleImage().webp().toBuffer(), ['png', 300, 100]],
  ['a GIF', () => sampleImage().gif().toBuffer(), ['png', 300, 100]],
  ['a large PNG', () => sampleImage(2400, 400).png().toBuffer(), ['png', 720, 120]],
  [
    'a photo on its side',
    () => sampleImage(200, 100).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
    ['jpeg', 100, 200],
  ],
  ['a CMYK JPEG', () => sampleImage().toColourspace('cmyk').jpeg().toBuffer(), ['jpeg', 300, 100]],
  ['exactly 5 MB', async () => padded(logoLimits.fileBytes), ['png', 300, 100]],
])('%s becomes an image that any mail program shows', async (_what, make, expected) => {
  const { logo } = await uploadLogo(admin, await make());
  const { format, width, height, space } = await sharp(await admin.download(`logos/${logo.id}`)).metadata();
  expect([format, width, height, space]).toEqual([...expected, 'srgb']);
});

const WRONG_TYPE = 'Invalid file type. Only JPG, PNG, GIF, and WEBP are allowed';

test.each([
  ['a PDF', async () => pdfBytes(), WRONG_TYPE],
  ['an SVG', async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), WRONG_TYPE],
  ['an empty file', async () => Buffer.alloc(0), WRONG_TYPE],
  ['a byte over 5 MB', async () => padded(logoLimits.fileBytes + 1), 'File size exceeds 5MB limit'],
  ['half a PNG', async () => png.subarray(0, png.length / 2), 'This image is damaged or cut short.'],
  ['too many pixels', () => sampleImage(10_000, 5001).toColourspace('b-w').png().toBuffer(), 'at most 50 megapixels'],
  [
    'a progressive JPEG that would have to be held whole',
    () => sampleImage(3000, 3001).jpeg({ progressive: true }).toBuffer(),
    'at most 9 megapixels',
  ],
])('refuses %s', async (_what, make, message) => {
  const { userErrors } = await uploadLogo(admin, await make());
  expect(userErrors).toMatchObject([{ field: 'file', message: expect.stringContaining(message) }]);
});
