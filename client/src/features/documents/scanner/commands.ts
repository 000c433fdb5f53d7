// What a person can do with the pages of a scan.
import { formatSortable } from '#common/time';
import { newBytesKey, storeWithBytes } from '../../../lib/outbox/bytes';
import { whileSaving } from '../../../lib/outbox/saving';
import { editAction, holdInMemory, nextPosition } from '../../../lib/outbox/store';
import { uuid } from '../../../lib/uuid';
import { choose, sendForItem } from '../sending/commands';
import { askToKeepStorage } from '../sending/save';
import { takeIn } from '../sending/take-in';
import { type Purpose, removeUsedShots, type Shot, shotKind } from './shot';

async function save(ownerId: string, { labels, whose }: Purpose, photo: File, order: number): Promise<Shot> {
  askToKeepStorage();
  const shot: Shot = {
    id: uuid(),
    kind: shotKind.name,
    ownerId,
    position: await nextPosition(),
    subjects: [],
    state: 'queued',
    draft: true,
    draftFor: labels.requestItemId?.toString(),
    bytesKey: newBytesKey(),
    labels,
    whose,
    name: photo.name,
    size: photo.size,
    order,
    turns: 0,
  };
  await storeWithBytes(shot, photo).catch(() => holdInMemory({ action: shot, bytes: photo }));
  return shot;
}

/** Saves a photo before anything is done with it. */
export const saveShot = (...given: Parameters<typeof save>): Promise<Shot> => whileSaving(save(...given));

export async function editShot(shot: Shot, edit: (now: Shot) => Partial<Shot>): Promise<void> {
  // With no room even for this, the change lasts as long as the page.
  await editAction(shot.id, edit).catch(() => holdInMemory({ action: shot }).then(() => editAction(shot.id, edit)));
}

/** One write, between its new neighbours, so that being cut short cannot muddle the order. */
export async function moveShot(shot: Shot, pages: Shot[], by: -1 | 1): Promise<void> {
  const at = pages.indexOf(shot);
  const [passed, beyond] = [pages[at + by], pages[at + 2 * by]];
  if (!passed) return;
  await editShot(shot, () => ({ order: (passed.order + (beyond?.order ?? passed.order + by)) / 2 }));
}

/** As in "Scan 2026-12-31 0914.pdf", which the server knows for a machine's name and may replace. */
export const scanName = (): string => `Scan ${formatSortable(Date.now()).slice(0, 16).replace(':', '')}.pdf`;

/** Hands over the file that these shots have become. It throws, and they stay, if that file cannot be sent. */
export async function handOver(file: File, shots: Shot[]): Promise<void> {
  const [first] = shots;
  if (!first) return;
  const { ownerId, labels, whose } = first;
  const { sources, problems } = await takeIn([file]);
  if (problems[0]) throw new Error(problems[0].message);
  const made = { ownerId, labels, sources, madeFrom: shots.map(({ id }) => id) };
  await (labels.requestItemId ? sendForItem({ ...made, whose }) : choose(made));
  await removeUsedShots().catch(() => undefined);
}
