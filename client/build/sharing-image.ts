import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type Font, openSync } from 'fontkit';
import sharp from 'sharp';
import { firm } from '../../server/common/firm/current.ts';
import { NIGHT, SPRUCE } from '../src/ui/art/palette.ts';

const MARGIN = 72;
const TITLE_BOX = { top: 180, width: 640, height: 250 };
const FONT_FILE = '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2';

const serif = openSync(createRequire(import.meta.url).resolve(FONT_FILE)) as Font;

/** Text as outlines, so the image is the same on a machine that has no fonts. */
function outline(text: string, x: number, y: number, size: number, colour: string): string {
  const { glyphs, positions } = serif.layout(text);
  let advance = 0;
  const shapes = glyphs.map((glyph, index) => {
    const shape = glyph.path.translate(advance, 0).toSVG();
    advance += positions[index]?.xAdvance ?? 0;
    return shape;
  });
  const scale = size / serif.unitsPerEm;
  const place = `translate(${x} ${y}) scale(${scale} ${-scale})`;
  return `<path transform="${place}" fill="${colour}" stroke="${colour}" stroke-width="8" d="${shapes.join('')}"/>`;
}

function wrap(text: string, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && (serif.layout(joined).advanceWidth * size) / serif.unitsPerEm <= TITLE_BOX.width;
    if (fits) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** The page's title and the firm's name over the backdrop, as a PNG. */
export async function sharingImage(title: string, backdrop: string): Promise<Buffer> {
  const size = [72, 62, 52, 42].find((tried) => wrap(title, tried).length * tried * 1.12 <= TITLE_BOX.height) ?? 32;
  const text = [
    outline(firm.name, MARGIN + 72, MARGIN + 40, 36, SPRUCE),
    ...wrap(title, size).map((line, index) =>
      outline(line, MARGIN, TITLE_BOX.top + (index + 0.85) * size * 1.12, size, NIGHT),
    ),
  ];
  const icon = await sharp(await readFile(new URL('../public/icon.svg', import.meta.url)))
    .resize(56)
    .toBuffer();
  return sharp(Buffer.from(backdrop.replace(/<\/svg>$/, `${text.join('')}</svg>`)))
    .composite([{ input: icon, left: MARGIN, top: MARGIN }])
    .png()
    .toBuffer();
}
