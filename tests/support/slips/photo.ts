import sharp from 'sharp';
import { Pdf } from '../../../server/src/modules/documents/reading/child/pdf';
import type { SeededRandom } from '../seeded-random';

/** A PDF's first page, as pixels. */
function drawn(bytes: Buffer, longSide: number) {
  const { data, width, height } = (Pdf.open(bytes) as Pdf).page(0)!.draw(longSide);
  return { data, width, height, image: () => sharp(data, { raw: { width, height, channels: 4 } }) };
}

/** The page as a phone might take it: on a table, tilted, in perspective, part in shadow, soft, noisy, and perhaps on its side. */
export async function photoOf(bytes: Buffer, random: SeededRandom) {
  const page = drawn(bytes, 2400);
  const between = (low: number, high: number) => low + random.next() * (high - low);
  const [width, height] = [2100, 2800];
  const [tilt, zoom, leanX, leanY] = [
    between(-0.16, 0.16),
    between(0.92, 1.12),
    between(-5e-5, 5e-5),
    between(-7e-5, 7e-5),
  ];
  const [table, light, shadow, edge] = [
    between(40, 170),
    between(0.65, 0.95),
    between(0.55, 1),
    between(0.1, 0.6) * height,
  ];
  const [cos, sin] = [Math.cos(tilt) * zoom, Math.sin(tilt) * zoom];
  const grey = new Uint8ClampedArray(width * height);
  for (let at = 0; at < grey.length; at++) {
    const [x, y] = [(at % width) - width / 2, Math.floor(at / width) - height / 2];
    const depth = 1 + x * leanX + y * leanY;
    const [u, v] = [
      Math.round((x * cos - y * sin) / depth + page.width / 2),
      Math.round((x * sin + y * cos) / depth + page.height / 2),
    ];
    const isPaper = u >= 0 && v >= 0 && u < page.width && v < page.height;
    const shade = shadow + (1 - shadow) * Math.min(1, Math.max(0, (y + height / 2 + x / 2 - edge) / 200));
    grey[at] =
      (isPaper ? 35 + page.data[(v * page.width + u) * 4]! * 0.86 : table) * light * shade + (random.next() - 0.5) * 26;
  }
  return sharp(grey, { raw: { width, height, channels: 1 } })
    .blur(between(0.6, 1.5))
    .rotate(random.pick([0, 0, 90, 180, 270]))
    .toColourspace('srgb')
    .jpeg({ quality: random.int(55, 85) })
    .toBuffer();
}
