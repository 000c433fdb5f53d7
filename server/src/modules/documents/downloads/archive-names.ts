// Most file systems allow 255 bytes. This leaves room for " (1234)" and for a short folder to unpack into on Windows.
const MAX_NAME_BYTES = 200;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

function shorten(text: string, maxBytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes));
  return text.slice(0, read);
}

/** One path segment that every system can unpack, and that cannot point outside the folder it is unpacked into. */
export function safeSegment(text: string, maxBytes = MAX_NAME_BYTES): string {
  const plain = shorten(text.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_'), maxBytes).replace(/^[. ]+|[. ]+$/g, '');
  return RESERVED_ON_WINDOWS.test(plain) ? `_${plain}` : plain || '_';
}

const fold = (path: string): string => path.toUpperCase().toLowerCase();

/** Hands out paths within one archive, no two of which differ only by case. */
export class ArchiveNames {
  private readonly taken = new Set<string>();
  private readonly copies = new Map<string, number>();
  private readonly folders = new Map<string, string>();

  /** A folder of its own for each key, even where two have the same label. */
  folder(key: string, label: string): string {
    const folder = this.folders.get(key) ?? `${this.claim(safeSegment(label, 80), '')}/`;
    this.folders.set(key, folder);
    return folder;
  }

  file(folder: string, name: string): string {
    const dot = name.includes('.') ? name.lastIndexOf('.') : name.length;
    const extension = dot < name.length ? `.${safeSegment(name.slice(dot + 1), 20)}` : '';
    return this.claim(folder + safeSegment(name.slice(0, dot)), extension);
  }

  private claim(stem: string, extension: string): string {
    // Phones name every photo image.jpg, so the count goes on from where it stopped.
    const name = fold(stem + extension);
    for (let copy = (this.copies.get(name) ?? 0) + 1; ; copy++) {
      const path = `${stem}${copy === 1 ? '' : ` (${copy})`}${extension}`;
      if (this.taken.has(fold(path))) continue;
      this.taken.add(fold(path));
      this.copies.set(name, copy);
      return path;
    }
  }
}
