import { createHmac, randomBytes } from 'node:crypto';
import { firmSecret } from '../../../platform/keys/firm-secret';
import type { Platform } from '../../../platform/platform';
import { wordsOf } from './words';

/**
 * Turns words into the numbers that stand for them in the database. Without the key, which is sealed, a copy of the
 * database gives no way to try a word. Two of a million distinct words rarely share 32 bits, and then only add a match.
 */
export class WordIndex {
  private key?: Buffer;

  constructor(private readonly platform: Platform) {}

  /** In order of value, which says nothing of their order in the document. */
  async hashesOf(words: string[]): Promise<number[]> {
    const key = (this.key ??= await firmSecret(this.platform, 'search', () => randomBytes(32)));
    return words.map((word) => createHmac('sha256', key).update(word).digest().readInt32BE()).sort((a, b) => a - b);
  }

  /** For each term of a search, the hashes that a document must have to match it. */
  async hashesToFind(terms: string[]): Promise<number[][]> {
    const found: number[][] = [];
    for (const term of terms) found.push(await this.hashesOf(wordsOf(term)));
    return found;
  }
}
