export const KIB = 1024;
export const MIB = 1024 * KIB;

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const uploadLimits = {
  fileBytes: 100 * MIB,
  chunkBytes: 8 * MIB,
  quotaBytes: 5120 * MIB,
  filesPerDay: 400,
  filesPerBatch: 50,
  filesPerBatchOnPhone: 10,
  nameLength: 1000,
  notesLength: 500,
} as const;

/** Of the files that are made into one PDF, which is put together in memory. */
export const binderLimits = { files: 300, bytes: 200 * MIB } as const;

/** Of a tree of old folders that is brought in at once. */
export const folderLimits = { clients: 3000, files: 50_000 } as const;

export const invoiceLimits = {
  nameLength: 200,
  numberLength: 40,
  descriptionLength: 5000,
  lines: 100,
  lineLength: 500,
  /** In one bank file. */
  deposits: 500,
  /** A larger attachment goes as a link: mailboxes refuse 20 to 50 MB, and encoding adds a third. */
  attachedBytes: 10 * MIB,
  linkLifeMs: 30 * DAY_MS,
} as const;

export const logoLimits = {
  fileBytes: 5 * MIB,
  pixels: 50_000_000,
  /** For a picture that cannot be decoded a strip at a time. Either limit keeps the decoder near 55 MB. */
  pixelsAtOnce: 9_000_000,
  nameLength: 100,
  count: 100,
} as const;

export const requestLimits = {
  items: 150,
  choices: 20,
  noteLength: 1000,
  clientsAtOnce: 1000,
  templates: 100,
} as const;

export const MAX_MESSAGE_LENGTH = 5000;

export interface Rate {
  /** How many are allowed in one window. */
  max: number;
  windowMs: number;
  /** How long the first one too many shuts the door for. */
  blockMs: number;
}

export const rates = {
  /** Failures for one account from one network address, so that a stranger cannot lock a client out. */
  signIn: { max: 5, windowMs: 15 * MINUTE_MS, blockMs: 30 * MINUTE_MS },
  /** Failures for one account from everywhere. */
  signInAnywhere: { max: 50, windowMs: 15 * MINUTE_MS, blockMs: 30 * MINUTE_MS },
  /** Failures from one network address, whatever the account. */
  signInFrom: { max: 60, windowMs: MINUTE_MS, blockMs: 5 * MINUTE_MS },
  /** Wrong codes for one authenticator app. Three codes in a million are right at once, so the day has a ceiling too. */
  authenticatorGuess: { max: 5, windowMs: 15 * MINUTE_MS, blockMs: 30 * MINUTE_MS },
  authenticatorGuessDaily: { max: 20, windowMs: DAY_MS, blockMs: 0 },
  passwordReset: { max: 5, windowMs: 15 * MINUTE_MS, blockMs: 30 * MINUTE_MS },
  uploadBatch: { max: 5, windowMs: MINUTE_MS, blockMs: 10 * MINUTE_MS },
  /** One person's requests for single files and previews. */
  download: { max: 600, windowMs: 10 * MINUTE_MS, blockMs: 0 },
  /** One person's requests for archives and exports, each of which can hold a great deal. */
  export: { max: 60, windowMs: 10 * MINUTE_MS, blockMs: 0 },
  /** Tries at PDFs' passwords. */
  unlock: { max: 20, windowMs: 10 * MINUTE_MS, blockMs: 0 },
  /** Accepted messages from one network address. */
  contact: { max: 2, windowMs: MINUTE_MS, blockMs: 15 * MINUTE_MS },
  /** Each can send a welcome to an address that the sender chose. */
  newsletter: { max: 5, windowMs: 15 * MINUTE_MS, blockMs: 15 * MINUTE_MS },
  /** With reCAPTCHA set up, forms that one network address may send without it, so that ALTCHA is no wide side door. */
  altchaFallback: { max: 5, windowMs: HOUR_MS, blockMs: HOUR_MS },
  calculatorRequest: { max: 5, windowMs: 15 * MINUTE_MS, blockMs: 15 * MINUTE_MS },
  /** Wrong access codes from one network address. */
  calculatorGuess: { max: 10, windowMs: 15 * MINUTE_MS, blockMs: 30 * MINUTE_MS },
  chatMessage: { max: 10, windowMs: MINUTE_MS, blockMs: 5 * MINUTE_MS },
  chatAttempt: { max: 10, windowMs: MINUTE_MS, blockMs: 5 * MINUTE_MS },
  /** Conversations from one network address. Each browser allows itself two, and an office has many browsers. */
  chatStart: { max: 20, windowMs: DAY_MS, blockMs: 0 },
  message: { max: 30, windowMs: MINUTE_MS, blockMs: MINUTE_MS },
  /** Content security policy reports from one network address. */
  cspReport: { max: 10, windowMs: MINUTE_MS, blockMs: 5 * MINUTE_MS },
  /** Violations kept from everyone together, so that strangers cannot crowd the security log with them. */
  cspViolations: { max: 60, windowMs: HOUR_MS, blockMs: 0 },
  /** These three count each top-level field of an operation as one call. */
  apiAnonymous: { max: 60, windowMs: MINUTE_MS, blockMs: 5 * MINUTE_MS },
  /** The steps of signing in, from one network address. A carrier puts hundreds of people behind one. */
  apiSigningIn: { max: 1200, windowMs: MINUTE_MS, blockMs: 0 },
  apiSignedIn: { max: 600, windowMs: MINUTE_MS, blockMs: 5 * MINUTE_MS },
} as const satisfies Record<string, Rate>;

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 100;

const BACKOFF_SECONDS = [1, 2, 5, 10];

/** How long to wait after the given number of failures in a row. */
export function backoffMs(failures: number): number {
  return (BACKOFF_SECONDS[Math.max(failures, 1) - 1] ?? 10) * SECOND_MS;
}
