import { createHmac, randomBytes } from 'node:crypto';
import type { Place } from '#common/signing';
import { foldForSearch } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import { firmSecret } from '../../../platform/keys/firm-secret';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import type { ShownPage } from '../../documents';
import { type FormPage, SavedForm, type SignersPlace } from './form.entity';
import { signatureLineOn } from './signature-line';

const FEWEST_WORDS = 12;
// Two copies of a form differ in a name and an address. Two forms of one family differ in far more.
const SAME_FORM = 0.75;

/** Places that are offered for a document, which staff then check. */
export interface Suggestion {
  /** The saved form that it seems to be. Without one, the places come from the labels on its pages. */
  formName: string | null;
  places: SignersPlace[];
}

type Print = Pick<FormPage, 'words' | 'shape'>;

function likeness(saved: Print, page: Print): number {
  if (Math.abs(saved.shape - page.shape) > 0.02) return 0;
  const words = new Set(page.words);
  const shared = saved.words.filter((word) => words.has(word)).length;
  return shared / (saved.words.length + words.size - shared);
}

/** For each of the form's pages, the document's page that is most like it. Null unless all are there. */
function locate({ pages }: SavedForm, prints: Print[]): { score: number; at: number[] } | null {
  const at: number[] = [];
  let score = 1;
  for (const saved of pages) {
    const scores = prints.map((print, index) => (at.includes(index) ? 0 : likeness(saved, print)));
    const best = Math.max(...scores);
    at.push(scores.indexOf(best));
    score = Math.min(score, best);
  }
  return score >= SAME_FORM ? { score, at } : null;
}

export class FormService {
  private key?: Buffer;

  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  list(): Promise<SavedForm[]> {
    return this.platform.db.em().findAll(SavedForm, { orderBy: { name: 'asc' } });
  }

  /** A saved form comes first. Failing that, the first labelled line on one of `likely`, which are pages counted from 1. */
  async suggest(pages: ShownPage[], likely = pages.map((_, index) => index + 1)): Promise<Suggestion> {
    const forms = await this.list();
    const prints = forms.length > 0 ? await this.printsOf(pages) : [];
    const [best] = forms
      .flatMap((form) => {
        const found = locate(form, prints);
        return found ? { form, ...found } : [];
      })
      .toSorted((a, b) => b.score - a.score);
    if (best) {
      const places = best.form.pages.flatMap((saved, index) =>
        saved.places.map((place) => ({ ...place, page: (best.at[index] ?? 0) + 1 })),
      );
      return { formName: best.form.name, places };
    }
    for (const page of likely) {
      const shown = pages[page - 1];
      const line = shown && signatureLineOn(shown);
      if (line) return { formName: null, places: [{ ...line, page, signer: 0 }] };
    }
    return { formName: null, places: [] };
  }

  /** Takes the place of any that has this name, or is the same form. */
  async save(
    tx: Transaction,
    viewer: Viewer,
    name: string,
    shown: ShownPage[],
    signers: { places: Place[] }[],
  ): Promise<void> {
    const prints = await this.printsOf(shown);
    const all = signers.flatMap(({ places }, signer) => places.map((place) => ({ ...place, signer })));
    const pages = prints
      .map((print, index) => ({
        ...print,
        places: all.filter(({ page }) => page === index + 1).map(({ page: _page, ...place }) => place),
      }))
      .filter(({ places }) => places.length > 0);
    if (pages.some(({ words }) => words.length < FEWEST_WORDS)) {
      const message =
        'This form has too little text to be known again, so its places cannot be saved. Clear the name to send it.';
      throw new Refusal({ code: 'INVALID_INPUT', field: 'savePlacesAs', message });
    }
    for (const form of await tx.findAll(SavedForm)) {
      if (foldForSearch(form.name) === foldForSearch(name) || locate(form, pages)) tx.remove(form);
    }
    const { id } = tx.create(SavedForm, { name, pages, savedAt: this.platform.clock.now() });
    this.audit.record(tx, 'PLACEMENT_SAVED', viewer, { recordId: id, detail: name });
  }

  /** Safe to repeat. */
  delete(viewer: Viewer, id: string): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const form = await tx.findOne(SavedForm, idOrNone(id));
      if (!form) return;
      tx.remove(form);
      this.audit.record(tx, 'PLACEMENT_DELETED', viewer, { recordId: form.id, detail: form.name });
    });
  }

  /** Makes the key if there is none. Call it before a transaction that will `save`. */
  async ready(): Promise<Buffer> {
    return (this.key ??= await firmSecret(this.platform, 'forms', () => randomBytes(32)));
  }

  private async printsOf(pages: ShownPage[]): Promise<Print[]> {
    const key = await this.ready();
    const hashes = new Map<string, number>();
    const hashOf = (word: string): number => {
      if (!hashes.has(word)) hashes.set(word, createHmac('sha256', key).update(word).digest().readInt32BE());
      return hashes.get(word) ?? 0;
    };
    return pages.map(({ lines, width, height }) => {
      const words = new Set(foldForSearch(lines.map(({ text }) => text).join(' ')).match(/\p{L}{3,}/gu));
      return { words: [...words].map(hashOf).toSorted((a, b) => a - b), shape: width / height };
    });
  }
}
