import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { readBytes } from '../../../lib/outbox/bytes';
import { removeAction } from '../../../lib/outbox/store';
import { readOutbox, useOutbox } from '../../../lib/outbox/use-outbox';
import { useViewer } from '../../../lib/session/use-session';
import { handOver, saveShot, scanName } from './commands';
import { Darkroom, pageOf, type Print } from './darkroom';
import { type Purpose, scanOf, type Shot, shotsAmong } from './shot';
import { writePdf } from './write-pdf';

export const MOST_PAGES = 50;

export interface Scan {
  shots: Shot[];
  prints: Record<string, Print>;
  /** The first that its owner has yet to look at, or else the one that they have selected. */
  current?: Shot;
  select: (shot?: Shot) => void;
  busy?: 'saving' | 'finishing';
  problem?: string;
  add: (photos: File[], inPlaceOf?: Shot) => Promise<boolean>;
  tryAgain: (shot: Shot) => void;
  /** For a photo that this browser cannot decode, and the server may. */
  handOverAsItIs: (shot: Shot) => Promise<boolean>;
  /** True once the PDF is in the outbox. */
  finish: () => Promise<boolean>;
}

const opens = (photo: File): Promise<boolean> =>
  createImageBitmap(photo, { resizeWidth: 16 }).then(
    (bitmap) => (bitmap.close(), true),
    () => false,
  );

export function useScan(purpose: Purpose): Scan {
  const { id: ownerId } = useViewer();
  const [actions, key] = [useOutbox(), scanOf(purpose)];
  const shots = useMemo(() => shotsAmong(actions).filter((shot) => scanOf(shot) === key), [actions, key]);
  const [darkroom] = useState(() => new Darkroom());
  const prints = useSyncExternalStore(darkroom.prints.subscribe, darkroom.prints.get);
  const [selectedId, setSelectedId] = useState<string>();
  const [busy, setBusy] = useState<Scan['busy']>();
  const [problem, setProblem] = useState<string>();
  const unseen = shots.filter(({ kept }) => !kept);
  const selected = (among: Shot[]): Shot | undefined => among.find(({ id }) => id === selectedId);
  const current = selected(unseen) ?? unseen[0] ?? selected(shots) ?? shots.at(-1);

  useEffect(() => void darkroom.workOn(current ? [current, ...shots] : []), [darkroom, current, shots]);
  useEffect(() => () => void darkroom.workOn([]), [darkroom]);

  async function attempt(doing: Scan['busy'], work: () => Promise<void>): Promise<boolean> {
    setBusy(doing);
    setProblem(undefined);
    try {
      await work();
      return true;
    } catch (error) {
      setProblem((error as Error).message);
      return false;
    } finally {
      await readOutbox();
      setBusy(undefined);
    }
  }

  async function add(photos: File[], inPlaceOf?: Shot): Promise<void> {
    const room = inPlaceOf ? 1 : Math.max(1, MOST_PAGES - shots.length);
    for (const [index, photo] of photos.slice(0, room).entries()) {
      const order = inPlaceOf?.order ?? (shots.at(-1)?.order ?? 0) + 1 + index;
      const shot = await saveShot(ownerId, purpose, photo, order);
      if (index === 0) setSelectedId(shot.id);
      // The old page goes only for a new one that is saved and is a picture.
      if (inPlaceOf && (await opens(photo))) await removeAction(inPlaceOf.id);
    }
    if (photos.length > room) throw new Error(`A scan can have ${MOST_PAGES} pages. Put the rest in another.`);
  }

  async function handOverAsItIs(shot: Shot): Promise<void> {
    const bytes = await readBytes(shot, 0, shot.size);
    if (!bytes) throw new Error('This photo is no longer on this device. Please take it again.');
    await handOver(new File([bytes], shot.name), [shot]);
  }

  async function finish(): Promise<void> {
    await darkroom.workOn(shots);
    const pages = shots.map((shot, index) => {
      const page = pageOf(shot, darkroom.prints.get()[shot.id]);
      if (page) return { ...page, turns: shot.turns };
      setSelectedId(shot.id);
      throw new Error(`Page ${index + 1} could not be prepared. Nothing has been lost.`);
    });
    await handOver(writePdf(pages, scanName()), shots);
  }

  return {
    shots,
    prints,
    current,
    busy,
    problem,
    select: (shot) => setSelectedId(shot?.id),
    add: (photos, inPlaceOf) => attempt('saving', () => add(photos, inPlaceOf)),
    tryAgain: (shot) => darkroom.tryAgain(shot),
    handOverAsItIs: (shot) => attempt('saving', () => handOverAsItIs(shot)),
    finish: () => attempt('finishing', finish),
  };
}
