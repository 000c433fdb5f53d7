import { createRequire } from 'node:module';
import { type Font, openSync } from 'fontkit';
import sharp from 'sharp';
import { readable } from '#common/firm/colour';
import type { FirmSettings } from '#common/firm/settings';

const MARGIN = 72;
const TITLE_BOX = { top: 180, width: 640, height: 250 };
const NIGHT = '#0f2a2e';
const FONT_FILE = '@expo-google-fonts/source-serif-4/500Medium/SourceSerif4_500Medium.ttf';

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
  return `<path transform="${place}" fill="${colour}" d="${shapes.join('')}"/>`;
}

const widthOf = (text: string, size: number): number => (serif.layout(text).advanceWidth * size) / serif.unitsPerEm;

function wrap(text: string, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && widthOf(joined, size) <= TITLE_BOX.width;
    if (fits) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** The page's title and the firm's name over the backdrop, as a PNG. */
export async function sharingImage(firm: FirmSettings, title: string, backdrop: string, icon: Buffer): Promise<Buffer> {
  const size = [72, 62, 52, 42].find((tried) => wrap(title, tried).length * tried * 1.12 <= TITLE_BOX.height) ?? 32;
  const nameSize = Math.min(36, (TITLE_BOX.width - 72) / widthOf(firm.name, 1));
  const text = [
    outline(firm.name, MARGIN + 72, MARGIN + 40, nameSize, readable(firm.colour)),
    ...wrap(title, size).map((line, index) =>
      outline(line, MARGIN, TITLE_BOX.top + (index + 0.85) * size * 1.12, size, NIGHT),
    ),
  ];
  return sharp(Buffer.from(backdrop.replace(/<\/svg>$/, `${text.join('')}</svg>`)))
    .composite([{ input: await sharp(icon).resize(56).toBuffer(), left: MARGIN, top: MARGIN }])
    .png()
    .toBuffer();
}
