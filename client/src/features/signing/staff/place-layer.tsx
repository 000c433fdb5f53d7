import { type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { type Box, boxesOf, type Place, riseOf, type Size } from '#common/signing';
import { boxStyle } from '../box-style';
import classes from '../signing.module.css';
import type { SignerDraft } from './signer-drafts';

export type Part = 'signature' | 'date';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const fraction = (points: number, whole: number): number =>
  Math.round(10_000 * Math.min(1, Math.max(0, points / whole))) / 10_000;

/** The place with one part's top left corner at these points. */
function moved(place: Place, part: Part, left: number, top: number, { width, height }: Size): Place {
  const [x, y] = [fraction(left, width), fraction(top, height)];
  return part === 'date' ? { ...place, dateX: x, dateY: y } : { ...place, x, y };
}

interface HandleProps {
  label: string;
  text: string;
  box: Box;
  size: Size;
  isActive: boolean;
  onFocus: () => void;
  onMove: (left: number, top: number) => void;
  onRemove: () => void;
}

/** Moves by dragging or by the arrow keys. */
function Handle({ label, text, box, size, isActive, onFocus, onMove, onRemove }: HandleProps): ReactNode {
  const grip = useRef<{ x: number; y: number; box: Box }>(null);

  function press(event: KeyboardEvent): void {
    const [arrow, step] = [ARROWS[event.key], (event.shiftKey ? 0.03 : 0.003) * size.width];
    if (arrow) onMove(box.left + arrow[0] * step, box.top + arrow[1] * step);
    else if (event.key === 'Delete' || event.key === 'Backspace') onRemove();
    else return;
    event.preventDefault();
  }

  function grab({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    grip.current = { x: clientX, y: clientY, box };
  }

  function drag({ currentTarget, clientX, clientY }: PointerEvent): void {
    if (!grip.current) return;
    const [{ x, y, box: from }, scale] = [
      grip.current,
      size.width / (currentTarget.parentElement?.clientWidth ?? size.width),
    ];
    if (clientX !== x || clientY !== y) onMove(from.left + (clientX - x) * scale, from.top + (clientY - y) * scale);
  }

  return (
    <button
      type="button"
      className={classes.box}
      style={boxStyle(box, size)}
      data-active={isActive || undefined}
      aria-label={`${label}, ${Math.round((100 * box.left) / size.width)}% across and ${Math.round((100 * box.top) / size.height)}% down`}
      onFocus={onFocus}
      onKeyDown={press}
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={() => (grip.current = null)}
    >
      {text}
    </button>
  );
}

interface PlaceLayerProps {
  page: number;
  size: Size;
  signers: SignerDraft[];
  /** Which signer, and which of their parts, a click places. */
  active: number;
  part: Part;
  onActivate: (signer: number) => void;
  onChange: (signer: number, places: Place[]) => void;
}

/** Lies over one page. A click marks the start of the line that a signature or its date stands on. */
export function PlaceLayer({ page, size, signers, active, part, onActivate, onChange }: PlaceLayerProps): ReactNode {
  function replace(signer: number, old: Place | undefined, next: Place | null): void {
    const places = signers[signer]?.places ?? [];
    onChange(
      signer,
      (old ? places.map((place) => (place === old ? next : place)) : [...places, next]).filter(
        (place) => place !== null,
      ),
    );
  }

  function click({ target, currentTarget, clientX, clientY }: MouseEvent): void {
    if (target !== currentTarget) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const old = signers[active]?.places.find((place) => place.page === page);
    const [place, placed, scale] = [old ?? { page, x: 0, y: 0 }, old ? part : 'signature', size.width / width];
    const rise = placed === 'date' ? boxesOf(place, size).date.height : riseOf(place, size);
    replace(active, old, moved(place, placed, (clientX - left) * scale, (clientY - top) * scale - rise, size));
  }

  const handles = signers.flatMap(({ name, places }, signer) =>
    places.flatMap((place, at) =>
      (place.page === page ? (['signature', 'date'] as const) : []).map((each) => (
        <Handle
          key={`${signer} ${at} ${each}`}
          label={`${each === 'date' ? 'Date' : 'Signature'} of ${name || `signer ${signer + 1}`} on page ${page}`}
          text={each === 'date' ? 'Date and time' : name || `Signer ${signer + 1}`}
          box={boxesOf(place, size)[each]}
          size={size}
          isActive={signer === active}
          onFocus={() => onActivate(signer)}
          onMove={(left, top) => replace(signer, place, moved(place, each, left, top, size))}
          onRemove={() => replace(signer, place, each === 'date' ? { ...place, dateX: null, dateY: null } : null)}
        />
      )),
    ),
  );
  // The keyboard places a signature from the signer's own fields.
  return (
    <div className={classes.layer} data-placing role="presentation" onClick={click}>
      {handles}
    </div>
  );
}
