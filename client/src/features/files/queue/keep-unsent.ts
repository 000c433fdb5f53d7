import { checkPicked } from './check-picked';
import { saveBatch } from './save';

/** Saves files that may have no other copy, such as a photo just taken. They wait until the person says to send them. */
export async function keepUnsent(ownerId: string, sources: File[]): Promise<string> {
  const problems = await Promise.all(sources.map(checkPicked));
  return saveBatch({ ownerId, labels: {}, sources, problems, state: 'shared' });
}
