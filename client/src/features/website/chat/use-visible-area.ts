import { type CSSProperties, useSyncExternalStore } from 'react';

function onViewport(listener: () => void): () => void {
  const stop = new AbortController();
  visualViewport?.addEventListener('resize', listener, stop);
  visualViewport?.addEventListener('scroll', listener, stop);
  return () => stop.abort();
}

/** A phone's keyboard covers the page without resizing it, so a full-screen window follows what is left. */
export function useVisibleArea(): CSSProperties {
  const top = useSyncExternalStore(onViewport, () => visualViewport?.offsetTop ?? 0);
  const height = useSyncExternalStore(onViewport, () => visualViewport?.height ?? innerHeight);
  return { '--visible-top': `${top}px`, '--visible-height': `${height}px` } as CSSProperties;
}
