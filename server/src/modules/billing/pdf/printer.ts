import { thread } from '../../../platform/threads/thread';
import type * as Tasks from './invoices.thread';

export const printer = thread<typeof Tasks>('invoices');

/** The characters that no font here can draw. */
export async function unprintableIn(text: string): Promise<string[]> {
  return /^[\s -~]*$/.test(text) ? [] : printer('unprintableIn', text);
}
