import { Button } from '@mantine/core';
import { type PointerEvent, type ReactNode, useRef } from 'react';
import { type Drawing, PAD } from '#common/signing';
import classes from './signing.module.css';

// Points nearer than this to the last add nothing that can be seen.
const STEP = 2;

function pointOf({ clientX, clientY, currentTarget }: PointerEvent): [number, number] {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const within = (fraction: number, most: number): number => Math.round(Math.min(1, Math.max(0, fraction)) * most);
  return [within((clientX - left) / width, PAD.width), within((clientY - top) / height, PAD.height)];
}

/** Takes a finger, a pen or a mouse. Typing is the way for a keyboard. */
export function SignaturePad({ value, onChange }: { value: Drawing; onChange: (drawing: Drawing) => void }): ReactNode {
  // Moves can come faster than renders.
  const live = useRef<{ pointerId: number; before: Drawing; stroke: number[] }>(null);

  function begin(event: PointerEvent): void {
    if (live.current || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    live.current = { pointerId: event.pointerId, before: value, stroke: [] };
    extend(event);
  }

  function extend(event: PointerEvent): void {
    if (live.current?.pointerId !== event.pointerId) return;
    const [{ before, stroke }, [x, y]] = [live.current, pointOf(event)];
    if (Math.hypot(x - (stroke.at(-2) ?? -STEP), y - (stroke.at(-1) ?? -STEP)) < STEP) return;
    stroke.push(x, y);
    onChange([...before, [...stroke]]);
  }

  function end({ pointerId }: PointerEvent): void {
    if (live.current?.pointerId === pointerId) live.current = null;
  }

  return (
    <div>
      <svg
        className={classes.pad}
        viewBox={`0 0 ${PAD.width} ${PAD.height}`}
        role="img"
        aria-label={value.length > 0 ? 'Your drawn signature' : 'An empty box to draw your signature in'}
        onPointerDown={begin}
        onPointerMove={extend}
        onPointerUp={end}
        onPointerCancel={end}
      >
        <path d="M24 160H576" stroke="var(--rule)" strokeWidth="2" />
        {value.map((stroke, at) => (
          <polyline key={at} points={[...stroke.slice(0, 2), ...stroke].join(' ')} />
        ))}
      </svg>
      <Button variant="subtle" size="sm" mih={44} disabled={value.length === 0} onClick={() => onChange([])}>
        Clear the Drawing
      </Button>
    </div>
  );
}
