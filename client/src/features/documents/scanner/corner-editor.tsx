import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import { BlobImage } from './blob-image';
import type { Survey } from './picture/develop';
import { clamp, type Corners, isPageShaped, mapCorners, type Point } from './picture/geometry';
import classes from './scanner.module.css';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface CornerEditorProps {
  photo: Survey;
  corners: Corners;
  onMove: (corners: Corners) => void;
  /** When a corner is let go. */
  onSettle: () => void;
}

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** The whole photo, with what will be cut away dimmed, and a handle on each corner. */
export function CornerEditor({ photo, corners, onMove, onSettle }: CornerEditorProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const helpId = useId();
  // A handle is moved by as much as the finger, so that touching it does not make it jump.
  const [held, setHeld] = useState<{ index: number; from: Point; touched: Point }>();

  function move(index: number, [x, y]: Point): void {
    const moved = mapCorners(corners, (point, at) => (at === index ? [clamp(x), clamp(y)] : point));
    if (isPageShaped(moved)) onMove(moved);
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (!held || !frame.current) return;
    const [{ width, height }, { index, from, touched }] = [frame.current.getBoundingClientRect(), held];
    move(index, [from[0] + (clientX - touched[0]) / width, from[1] + (clientY - touched[1]) / height]);
  }

  function nudge(event: KeyboardEvent, index: number, [x, y]: Point): void {
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? 0.05 : 0.005];
    if (!arrow) return;
    event.preventDefault();
    move(index, [x + arrow[0] * step, y + arrow[1] * step]);
  }

  const outline = `M${corners.join(' ')}Z`;
  const magnified = held && corners[held.index];
  return (
    <div ref={frame} className={classes.frame} style={{ '--ratio': photo.width / photo.height } as CSSProperties}>
      <BlobImage blob={photo.preview} alt="The photo, with the page outlined" />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path className={classes.cutAway} d={`M0,0 1,0 1,1 0,1Z${outline}`} />
        <path className={classes.outline} d={outline} />
      </svg>
      {corners.map((point, index) => (
        <button
          key={NAMES[index]}
          type="button"
          className={classes.handle}
          style={{ left: percent(point[0]), top: percent(point[1]) }}
          aria-label={`${NAMES[index]} corner`}
          aria-describedby={helpId}
          onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
            currentTarget.setPointerCapture(pointerId);
            setHeld({ index, from: point, touched: [clientX, clientY] });
          }}
          onPointerMove={drag}
          onLostPointerCapture={() => {
            setHeld(undefined);
            onSettle();
          }}
          onKeyDown={(event) => nudge(event, index, point)}
          onKeyUp={onSettle}
        />
      ))}
      <p id={helpId} hidden>
        Move it with the arrow keys, and further with Shift.
      </p>
      {magnified && (
        <div className={classes.loupe} data-side={magnified[0] < 0.5 ? 'right' : 'left'}>
          <BlobImage blob={photo.preview} alt="" style={{ translate: magnified.map((at) => percent(-at)).join(' ') }} />
        </div>
      )}
    </div>
  );
}
