import { readable } from '#common/firm/colour';
import { SPRUCE } from '#common/firm/settings';

/** Android and iOS cut their own shape out of a full square, so those two have no transparent corners. */
const ICONS = {
  'icon-192': { size: 192, fullSquare: false },
  'icon-512': { size: 512, fullSquare: false },
  'maskable-512': { size: 512, fullSquare: true },
  'apple-touch-icon': { size: 180, fullSquare: true },
};

// Android's circle keeps the middle 80% of the width, and a firm's own picture may reach its corners.
const MARGINS = { standard: 0.06, own: 0.16 };
const TAB_ICON_SIZE = 96;

export interface IconSource {
  /** The firm's own, if it has one. */
  own?: Buffer;
  standard: string;
  colour: string;
}

export const isIconName = (name: string): name is keyof typeof ICONS => Object.hasOwn(ICONS, name);

const recoloured = ({ standard, colour }: IconSource): string => standard.replaceAll(SPRUCE, readable(colour));

export async function iconPng(source: IconSource, name: keyof typeof ICONS): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { size, fullSquare } = ICONS[name];
  const margin = fullSquare ? Math.round(size * MARGINS[source.own ? 'own' : 'standard']) : 0;
  const image = sharp(source.own ?? Buffer.from(recoloured(source)), { density: 600 }).resize(size - 2 * margin);
  if (fullSquare) {
    const background = source.own ? '#fff' : readable(source.colour);
    image.flatten({ background }).extend({ top: margin, right: margin, bottom: margin, left: margin, background });
  }
  return image.png().toBuffer();
}

export async function iconSvg(source: IconSource): Promise<string> {
  if (!source.own) return recoloured(source);
  const { default: sharp } = await import('sharp');
  const png = await sharp(source.own).resize(TAB_ICON_SIZE).png({ palette: true }).toBuffer();
  const image = `<image width="64" height="64" href="data:image/png;base64,${png.toString('base64')}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${image}</svg>`;
}
