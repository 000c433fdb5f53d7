import type { ReaderLimits, Task, View } from '../protocol';

const SHOWN_CHARACTERS = 200_000;

export async function viewOf(
  { bytes, mediaType, page }: Extract<Task, { do: 'view' }>,
  limits: ReaderLimits,
): Promise<View | null> {
  if (!mediaType.startsWith('image/')) {
    const text = await (await import('./text')).textOf(bytes, mediaType, SHOWN_CHARACTERS);
    if (text === null) return null;
    const more = text.length > SHOWN_CHARACTERS ? '\n\n[Download the file to read the rest.]' : '';
    return { content: text.slice(0, SHOWN_CHARACTERS) + more, pageCount: 1 };
  }
  const { countPages, decode, previewOf } = await import('./picture');
  const pageCount = await countPages(bytes, mediaType);
  if (page < 1 || page > pageCount) return null;
  const picture = await decode(bytes, mediaType, page - 1, limits);
  return typeof picture === 'string' ? null : { content: await previewOf(picture), pageCount };
}
