import sharp from 'sharp';
import { seededRandom } from './seeded-random';

const WORDS =
  'employment income tax deducted pension adjustment insurable earnings union dues revenu impôt retenu'.split(' ');

// Printed once each, and only in 5-point type.
const SMALL_PRINT = (
  'commissions charitable donations registration province exempt premiums benefits allowance dividends interest ' +
  'foreign capital gains tuition bursary annuity retiring severance royalties mortgage childcare medical moving ' +
  'spousal withdrawal contribution'
).split(' ');

interface Scene {
  seed?: number;
  /** The photo's long side. */
  pixels?: number;
  degrees?: number;
  /** The share of the photo's width that the page takes. */
  fill?: number;
  table?: string;
  /** 1 is good light. */
  light?: number;
  blur?: number;
  /** The sensor's noise, in levels of 255. */
  noise?: number;
  heading?: string;
}

/** A letter page, in points: a ruled form with 5-point captions, over paragraphs of 8-point text. */
function form(seed: number, heading: string) {
  const random = seededRandom(seed);
  const words = (count: number) =>
    Array.from({ length: count }, () => WORDS[random.int(0, WORDS.length - 1)]).join(' ');
  const boxes = Array.from({ length: 27 }, (_, box) => {
    const [x, y] = [36 + (box % 3) * 180, 90 + Math.floor(box / 3) * 36];
    return `<rect x="${x}" y="${y}" width="180" height="36" fill="none" stroke="#111" stroke-width="0.7"/>
      <text x="${x + 4}" y="${y + 9}" font-size="5">${words(2)} ${SMALL_PRINT[box]} ${words(2)}</text>
      <text x="${x + 90}" y="${y + 28}" font-size="11">${random.int(100, 99_999)}.${random.int(10, 99)}</text>`;
  });
  const lines = Array.from(
    { length: 24 },
    (_, line) => `<text x="36" y="${450 + line * 13}" font-size="8">${words(12)}</text>`,
  );
  return `<rect width="612" height="792" fill="#e6e3dc"/><text x="36" y="64" font-size="24">${heading}</text>${boxes}${lines}`;
}

/** A made-up photo of a page on a table, lit from one side, and where the page's corners are in it. */
export async function paperPhoto(scene: Scene = {}) {
  const { seed = 1, pixels = 1600, degrees = 4, fill = 0.8, table = '#5a4632', light = 1, blur, noise } = scene;
  const [width, height] = [Math.round(pixels * 0.75), pixels];
  const [scale, angle] = [(width * fill) / 612, (degrees * Math.PI) / 180];
  const place = `translate(${width / 2} ${height / 2}) rotate(${degrees}) scale(${scale}) translate(-306 -396)`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif">
    <linearGradient id="shade"><stop stop-opacity="0"/><stop offset="1" stop-opacity="0.25"/></linearGradient>
    <rect width="100%" height="100%" fill="${table}"/><g transform="${place}">${form(seed, scene.heading ?? `Page ${seed}`)}</g>
    <rect width="100%" height="100%" fill="url(#shade)"/></svg>`;
  const drawn = sharp(Buffer.from(svg)).removeAlpha().linear(light);
  const data = await drawn
    .blur(blur ?? Math.max(0.3, pixels / 4000))
    .raw()
    .toBuffer();
  if (noise) {
    const [random, levels] = [seededRandom(seed), new Uint8ClampedArray(data.buffer, data.byteOffset, data.length)];
    const grain = Int8Array.from({ length: 100_003 }, () => random.int(-noise, noise));
    for (let at = 0; at < levels.length; at++) levels[at] += grain[Math.floor(at / 3) % grain.length];
  }
  const corners = [
    [-306, -396],
    [306, -396],
    [306, 396],
    [-306, 396],
  ].map(([x, y]) => [
    0.5 + (scale * (x * Math.cos(angle) - y * Math.sin(angle))) / width,
    0.5 + (scale * (x * Math.sin(angle) + y * Math.cos(angle))) / height,
  ]);
  return { photo: sharp(data, { raw: { width, height, channels: 3 } }), corners, smallPrint: SMALL_PRINT };
}

/** What a phone records, with a position whose seconds are easy to find among a file's bytes. */
export const EXIF = {
  IFD0: { Make: 'Sample Phone' },
  IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 7/1 1196445523/100000000' },
};

/** 1196445523 in either byte order, or a position in XMP. */
export const POSITION = /GPOS|SOPG|52,7\.19N/;
