import { type ClientDetails, tagLine } from '#common/validation/client';
import type { Client } from './client.entity';

/** One of a client's details, as an edit compares it. */
export const textOf = (client: Pick<Client, keyof ClientDetails>, key: keyof ClientDetails): string | null =>
  key === 'tags' ? tagLine(client.tags) || null : client[key];
