import sharp, { type ResizeOptions, type Sharp } from 'sharp';
import type { ReaderLimits } from '../protocol';

sharp.cache(false);
sharp.concurrency(1);

export interface Picture {
  data: Uint8Array;
  width: number;
  height: number;
  channels: 1 | 2 | 3 | 4;
}

/** The long side at which pages are read: about 220 dots an inch, which keeps a slip's five-point labels legible. */
export const WORKING_PX = 2400;

const within = (side: number): ResizeOptions => ({
  width: side,
  height: side,
  fit: 'inside',
  withoutEnlargement: true,
});

export const edit = ({ data, width, height, channels }: Picture): Sharp =>
  sharp(data, { raw: { width, height, channels } });

export async function pixelsOf(image: Sharp): Promise<Picture> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels: info.channels };
}

/** Made from pixels alone, so it does not carry the original's GPS position. */
export const previewOf = (picture: Picture): Promise<Buffer> =>
  edit(picture).webp({ quality: 70, effort: 1 }).toBuffer();

const working = (image: Sharp): Promise<Picture> =>
  pixelsOf(image.resize(within(WORKING_PX)).flatten({ background: 'white' }).toColourspace('srgb'));

type Decoded = Picture | 'DAMAGED' | 'TOO_LARGE';

/** The build of libvips in sharp leaves out HEVC. */
async function decodeHeic(buffer: Uint8Array, limits: ReaderLimits): Promise<Decoded> {
  const { default: heic } = await import('heic-decode');
  try {
    const [image] = await heic.all({ buffer });
    if (!image) return 'DAMAGED';
    if (image.width * image.height > limits.heicPixels) return 'TOO_LARGE';
    const { data, width, height } = await image.decode();
    return await working(edit({ data: new Uint8Array(data.buffer), width, height, channels: 4 }));
  } catch {
    return 'DAMAGED';
  }
}

async function decodePage(bytes: Uint8Array, page: number, limits: ReaderLimits): Promise<Decoded> {
  // Phones write JPEGs that draw warnings and open everywhere, so only one that is cut short counts as damaged.
  const image = sharp(bytes, { page, failOn: 'truncated', limitInputPixels: false, autoOrient: true });
  try {
    const { width, height } = await image.metadata();
    return width * height > limits.pixels ? 'TOO_LARGE' : await working(image);
  } catch {
    return 'DAMAGED';
  }
}

/** Only a TIFF has more than one. */
export async function countPages(bytes: Uint8Array, type: string): Promise<number> {
  const header = type === 'image/tiff' ? sharp(bytes, { limitInputPixels: false }).metadata() : undefined;
  return (await header?.catch(() => undefined))?.pages ?? 1;
}

/** A page of a picture file, counted from 0, the right way up and at the working size. */
export const decode = (bytes: Uint8Array, type: string, page: number, limits: ReaderLimits): Promise<Decoded> =>
  type === 'image/heic' ? decodeHeic(bytes, limits) : decodePage(bytes, page, limits);
