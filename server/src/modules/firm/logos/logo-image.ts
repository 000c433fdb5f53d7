import { identify, SAMPLE_BYTES } from '#common/files/signatures';
import { logoLimits } from '#common/limits';
import { LOGO_BOX, LOGO_WRONG_TYPE } from '#common/logos';
import { Refusal } from '../../../platform/refusal';
import type { Logo } from './logo.entity';

export type Picture = Pick<Logo, 'mediaType' | 'width' | 'height'> & { image: Buffer };

// Three pixels to each CSS pixel is sharp on a phone, and nearly 300 to the inch on paper.
const DENSITY = 3;

const invalid = (code: string, message: string): Refusal => new Refusal({ code, field: 'file', message });

function damaged(): never {
  throw invalid('IMAGE_DAMAGED', 'This image is damaged or cut short. Please save or export it again.');
}

/**
 * Redraws an upload as a small PNG or JPEG, which every mail program shows (Outlook has no WebP). It comes out upright,
 * in sRGB, with no metadata, and as the first frame of an animation.
 */
export async function prepareImage(upload: Buffer): Promise<Picture> {
  // Judged before the decoder sees it, since the decoder also reads SVG, TIFF and more.
  const content = identify({ head: upload.subarray(0, SAMPLE_BYTES), tail: upload.subarray(-SAMPLE_BYTES) });
  if (!['jpeg', 'png', 'gif', 'webp'].includes(content)) throw new Refusal(LOGO_WRONG_TYPE);

  const { default: sharp } = await import('sharp');
  const source = sharp(upload, { limitInputPixels: false, failOn: 'error' });
  const { width, height, isProgressive } = await source.metadata().catch(damaged);
  const most = isProgressive || content === 'gif' || content === 'webp' ? logoLimits.pixelsAtOnce : logoLimits.pixels;
  if (width * height > most) {
    const limit = `A logo of its kind can have at most ${most / 1_000_000} megapixels`;
    throw invalid('IMAGE_TOO_LARGE', `This image is ${width} by ${height} pixels. ${limit}. Save a smaller copy.`);
  }
  const box = { width: LOGO_BOX.width * DENSITY, height: LOGO_BOX.height * DENSITY };
  const fitted = source.autoOrient().resize({ ...box, fit: 'inside', withoutEnlargement: true });
  const encoded = content === 'jpeg' ? fitted.jpeg({ quality: 92, chromaSubsampling: '4:4:4' }) : fitted.png();
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true }).catch(damaged);
  const mediaType = content === 'jpeg' ? 'image/jpeg' : 'image/png';
  return { image: data, mediaType, width: info.width, height: info.height };
}
