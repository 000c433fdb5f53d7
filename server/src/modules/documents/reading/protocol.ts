import type { FileProblem, Slip } from '#common/files/slips';

export const readerLimits = {
  /** Pages whose own text is read. */
  pages: 300,
  /** Pages that are pictures, each of which takes seconds. */
  picturePages: 20,
  pixels: 110_000_000,
  /** A HEIC is decoded whole, where the other kinds are scaled as they stream. A 48-megapixel phone's fits. */
  heicPixels: 50_000_000,
  memoryBytes: 1536 * 1024 * 1024,
  cpuSeconds: 240,
  /** The reader gives way to everything else, so on a busy server it may wait for most of this. */
  wallSeconds: 20 * 60,
  /** Of a text, Word or Excel file. */
  characters: 2_000_000,
  /** Distinct words that are indexed. */
  words: 5000,
};

export type ReaderLimits = typeof readerLimits;

export type Task =
  | { do: 'read'; bytes: Uint8Array; mediaType: string; thisYear: number }
  | { do: 'unlock'; bytes: Uint8Array; password: string }
  | { do: 'view'; bytes: Uint8Array; mediaType: string; page: number }
  | { do: 'bind'; parts: Part[] }
  | { do: 'flatten'; sources: Source[]; trial: SealDetails }
  | { do: 'stamp'; bytes: Uint8Array; marks: Marks; enclosures: Source[]; seal: SealDetails };

export interface Source {
  bytes: Uint8Array;
  mediaType: string;
  /** Counted from 1. Left out, all of them. */
  pages?: number[];
}

/** Its place is in fractions of the page as that is shown. */
export interface ShownLine {
  text: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** In points, once it has been cropped and turned. */
export interface ShownPage {
  width: number;
  height: number;
  lines: ShownLine[];
}

export type FlatProblem = FileProblem | 'TOO_LARGE' | 'DYNAMIC_FORM' | 'OTHER_KIND' | 'NO_SUCH_PAGE';

/** A PDF with no encryption, fields or annotations, which every viewer therefore shows alike. */
export interface Flat {
  bytes: Uint8Array;
  pages: ShownPage[];
}

/** A PDF whose first pages are laid over these pages of the document, counted from 1. The rest of it goes last. */
export interface Marks {
  bytes: Uint8Array;
  over: number[];
}

export interface SealDetails {
  certificate: Uint8Array;
  signatureLength: number;
  at: Date;
}

/** The reader never has a key. Whoever does signs `toSign`, and writes the result in hexadecimal at `signatureAt`. */
export interface Unsealed {
  bytes: Uint8Array;
  toSign: Uint8Array;
  signatureAt: number;
}

/** A document for a binder. Its `content` is its bytes, or why it is left out. */
export interface Part {
  group: string;
  title: string;
  mediaType: string;
  content: Uint8Array | string;
}

/** A WebP of one page, or text. */
export interface View {
  content: Uint8Array | string;
  pageCount: number;
}

/** A slip, and whether its kind and year can be acted on. */
export interface FoundSlip extends Slip {
  sure: boolean;
}

export interface Findings {
  problem: FileProblem | null;
  slips: FoundSlip[];
  /** For the search index. Nothing that could be a SIN is among them. */
  words: string[];
  /** It is a scan, of which some pages are other papers. */
  mixed: boolean;
  /** Some of it was past a limit. */
  partial: boolean;
}

export const NOTHING_FOUND: Findings = {
  problem: null,
  slips: [],
  words: [],
  mixed: false,
  partial: false,
};

export interface Answers {
  read: Findings;
  /** Null if the password is wrong. */
  unlock: Uint8Array | null;
  view: View | null;
  bind: Uint8Array;
  flatten: (Flat | FlatProblem)[];
  stamp: Unsealed;
}

export interface Request {
  task: Task;
  limits: ReaderLimits;
}

export type Reply = ({ answer: Answers[Task['do']] } | { fault: string }) & { cpuSeconds: number; peakBytes: number };
