import { type RefObject, useEffect, useRef } from 'react';

/** When the screen changes, starts eyes and screen readers from the top of the element, which needs a `tabIndex` of -1. */
export function useArrival(screen: string): RefObject<HTMLDivElement | null> {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
  return top;
}
