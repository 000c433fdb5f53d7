import type { MouseEvent } from 'react';

/**
 * For `onClickCapture` on a button that is replaced by the next step's. On a fast connection the second half of a double
 * click would take that step too, unseen.
 */
export function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
