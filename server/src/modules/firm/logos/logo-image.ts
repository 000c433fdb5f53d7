import type { FileUpload } from 'graphql-upload/GraphQLUpload.mjs';
import type { Sharp } from 'sharp';
import { identify, SAMPLE_BYTES } from '#common/files/signatures';
import { logoLimits } from '#common/limits';
import { LOGO_BOX, LOGO_TOO_LARGE, LOGO_WRONG_TYPE } from '#common/logos';
import type { Problem } from '#common/problem';
import { readChunk } from '../../../graphql/incoming-chunk';
import { Refusal } from '../../../platform/refusal';
import type { Logo } from './logo.entity';

export type Picture = Pick<Logo, 'mediaType' | 'width' | 'height'> & { image: Buffer };

// Three pixels to each CSS pixel is sharp on a phone, and nearly 300 to the inch on paper.
const DENSITY = 3;

const invalid = (code: string, message: string): Refusal => new Refusal({ code, field: 'file', message });

const AS_LOGO_PROBLEM: Record<string, Problem> = { SIZE_MISMATCH: LOGO_TOO_LARGE, CHUNK_EMPTY: LOGO_WRONG_TYPE };

export async function readWhole(file: Promise<FileUpload>): Promise<Buffer> {
  const pieces: Buffer[] = [];
  try {
    for await (const piece of readChunk(file, logoLimits.fileBytes)) pieces.push(piece);
  } catch (error) {
    const code = error instanceof Refusal ? error.problems[0]?.code : undefined;
    const problem = code === 'CHUNK_TOO_LARGE' ? LOGO_TOO_LARGE : AS_LOGO_PROBLEM[code ?? ''];
    throw problem ? new Refusal(problem) : error;
  }
  return Buffer.concat(pieces);
}

export function damaged(): never {
  throw invalid('IMAGE_DAMAGED', 'This image is damaged or cut short. Please save or export it again.');
}

/** An upload, upright, if it is a kind and a size of picture that may be decoded. */
export async function openImage(upload: Buffer, noun: string): Promise<{ source: Sharp; content: string }> {
  // Judged before the decoder sees it, since the decoder also reads SVG, TIFF and more.
  const content = identify({ head: upload.subarray(0, SAMPLE_BYTES), tail: upload.subarray(-SAMPLE_BYTES) });
  if (!['jpeg', 'png', 'gif', 'webp'].includes(content)) throw new Refusal(LOGO_WRONG_TYPE);

  const { default: sharp } = await import('sharp');
  const source = sharp(upload, { limitInputPixels: false, failOn: 'error' });
  const { width, height, isProgressive } = await source.metadata().catch(damaged);
  const most = isProgressive || content === 'gif' || content === 'webp' ? logoLimits.pixelsAtOnce : logoLimits.pixels;
  if (width * height > most) {
    const limit = `A ${noun} of its kind can have at most ${most / 1_000_000} megapixels`;
    throw invalid('IMAGE_TOO_LARGE', `This image is ${width} by ${height} pixels. ${limit}. Save a smaller copy.`);
  }
  return { source: source.autoOrient(), content };
}

/**
 * Redraws an upload as a small PNG or JPEG, which every mail program shows (Outlook has no WebP). It comes out upright,
 * in sRGB, with no metadata, and as the first frame of an animation.
 */
export async function prepareImage(upload: Buffer): Promise<Picture> {
  const { source, content } = await openImage(upload, 'logo');
  const box = { width: LOGO_BOX.width * DENSITY, height: LOGO_BOX.height * DENSITY };
  const fitted = source.resize({ ...box, fit: 'inside', withoutEnlargement: true });
  const encoded = content === 'jpeg' ? fitted.jpeg({ quality: 92, chromaSubsampling: '4:4:4' }) : fitted.png();
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true }).catch(damaged);
  const mediaType = content === 'jpeg' ? 'image/jpeg' : 'image/png';
  return { image: data, mediaType, width: info.width, height: info.height };
}
