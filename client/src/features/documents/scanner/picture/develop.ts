import { encode, jpegOf, pixelsOf, release, scaledBy, withCanvas, within } from './canvas';
import { evenLight, paperLevels } from './even-light';
import { FINDING_SIZE, findPage } from './find-page';
import { type Flaw, flawOf } from './flaws';
import { type Corners, mapCorners, type Pixels } from './geometry';
import { breathe, flatSize, type Size, straighten } from './straighten';

// 500 kB, less the PDF's own share.
const MOST_BYTES = 498_000;
// Below the last, JPEG's ringing harms small print more than fewer pixels would.
const QUALITIES = [0.66, 0.52, 0.4];
const SHOWN_SIZE = 1200;
const THUMBNAIL_SIZE = 200;

/** A photo, small enough to show, and the page that was found in it. */
export interface Survey extends Size {
  preview: Blob;
  found: Corners | null;
}

export interface Developed extends Size {
  jpeg: Blob;
  preview: Blob;
  thumbnail: Blob;
  flaw: Flaw | null;
}

export async function survey(photo: ImageBitmap): Promise<Survey> {
  const size = within(photo, SHOWN_SIZE);
  const found = findPage(await pixelsOf(photo, within(photo, FINDING_SIZE)));
  return { ...size, found, preview: await jpegOf(photo, size, 0.8) };
}

/** Only the page's part of the photo is copied, and no more finely than is needed, however large the photo is. */
async function flatten(photo: ImageBitmap, corners: Corners): Promise<Pixels> {
  const size = flatSize(corners, photo);
  const [xs, ys] = [corners.map(([x]) => x * photo.width), corners.map(([, y]) => y * photo.height)];
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const part = { left, top, width: Math.ceil(Math.max(...xs)) - left, height: Math.ceil(Math.max(...ys)) - top };
  // A little finer than the page, since each resampling softens it.
  const pixels = await pixelsOf(photo, scaledBy(part, Math.min(1, size.scale * 1.25)), part);
  const inPart = mapCorners(corners, ([x, y]) => [
    (x * photo.width - left) / part.width,
    (y * photo.height - top) / part.height,
  ]);
  photo.close();
  return straighten(pixels, inPart, size).finally(() => release(pixels));
}

async function compress(page: HTMLCanvasElement): Promise<Size & { jpeg: Blob }> {
  for (let step = 0; ; step++) {
    const quality = QUALITIES[step];
    const size = scaledBy(page, 0.85 ** Math.max(0, step + 1 - QUALITIES.length));
    const jpeg = await (quality ? encode(page, quality) : jpegOf(page, size, 0.45));
    if (jpeg.size <= MOST_BYTES) return { ...size, jpeg };
  }
}

/** The page as it goes into the PDF. It is drawn afresh, so it has none of the photo's tags. This closes the photo. */
export async function develop(photo: ImageBitmap, corners: Corners): Promise<Developed> {
  const page = await flatten(photo, corners);
  const levels = paperLevels(page);
  const flaw = flawOf(page, levels);
  await breathe();
  evenLight(page, levels);
  return withCanvas(page, async (context) => {
    context.putImageData(new ImageData(page.data, page.width, page.height), 0, 0);
    release(page);
    const preview = await jpegOf(context.canvas, within(page, SHOWN_SIZE), 0.8);
    const thumbnail = await jpegOf(context.canvas, within(page, THUMBNAIL_SIZE), 0.8);
    return { ...(await compress(context.canvas)), preview, thumbnail, flaw };
  });
}
