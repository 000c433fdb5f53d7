import { listed } from '#common/text';
import { type Block, renderMail } from '../../platform/mail/layout';

/** What a mail says when it goes in one message with others of its kind. The first gives all but the parts. */
export interface Gathered {
  subject: string;
  opening: Block[];
  /** The name of the client that `part` is about. */
  whose: string;
  part: Block[];
  closing: Block[];
}

/** A part that is the same for several clients is said once, under all of their names. */
export function gather(first: Gathered, others: Gathered[]): { subject: string; html: string; text: string } {
  const parts = new Map<string, { names: string[]; part: Block[] }>();
  for (const { whose, part } of [first, ...others]) {
    const key = JSON.stringify(part);
    parts.set(key, { names: [...(parts.get(key)?.names ?? []), whose], part });
  }
  const named = [...parts.values()].flatMap(({ names, part }) => [
    { paragraph: `For ${listed([...new Set(names)].toSorted())}:` },
    ...part,
  ]);
  const { subject, opening, closing } = first;
  return { subject, ...renderMail({ heading: subject, blocks: [...opening, ...named, ...closing] }) };
}
