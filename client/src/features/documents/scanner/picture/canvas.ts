import type { Pixels } from './geometry';
import type { Size } from './straighten';

/** Lends a white canvas and then empties it, since Safari frees one late and refuses more once it holds too many. */
export async function withCanvas<Result>(
  { width, height }: Size,
  work: (context: CanvasRenderingContext2D) => Result | Promise<Result>,
): Promise<Result> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  try {
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('There is no memory for a canvas.');
    Object.assign(context, { fillStyle: '#fff', imageSmoothingQuality: 'medium' }).fillRect(0, 0, width, height);
    return await work(context);
  } finally {
    Object.assign(canvas, { width: 0, height: 0 });
  }
}

export function scaledBy({ width, height }: Size, scale: number): Size {
  return { width: Math.max(2, Math.round(width * scale)), height: Math.max(2, Math.round(height * scale)) };
}

export const within = (size: Size, longSide: number): Size =>
  scaledBy(size, Math.min(1, longSide / Math.max(size.width, size.height)));

/** Of the whole picture, or of the part given in its own pixels. */
export function pixelsOf(
  picture: ImageBitmap,
  { width, height }: Size,
  part = { left: 0, top: 0, width: picture.width, height: picture.height },
): Promise<Pixels> {
  return withCanvas({ width, height }, (context) => {
    context.drawImage(picture, part.left, part.top, part.width, part.height, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  });
}

/** Frees the pixels now where the browser can. Its collector would let several pages' worth pile up. */
export function release({ data }: Pixels): void {
  (data.buffer as { transfer?: (length: number) => ArrayBuffer }).transfer?.(0);
}

export async function encode(canvas: HTMLCanvasElement, quality: number): Promise<Blob> {
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
  if (!jpeg) throw new Error('There is no memory for a JPEG.');
  return jpeg;
}

export function jpegOf(picture: CanvasImageSource, size: Size, quality: number): Promise<Blob> {
  return withCanvas(size, (context) => {
    context.drawImage(picture, 0, 0, size.width, size.height);
    return encode(context.canvas, quality);
  });
}
