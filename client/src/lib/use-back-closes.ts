import { useEffect, useEffectEvent } from 'react';
import { uuid } from './uuid';

/** Has Back close what fills the screen, where it would leave the page. The address stays as it is. */
export function useBackCloses(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const id = uuid();
    const isCurrent = (): boolean => history.state?.closes === id;
    history.pushState({ ...history.state, closes: id }, '');
    const stop = new AbortController();
    addEventListener('popstate', () => isCurrent() || close(), stop);
    return () => {
      stop.abort();
      if (isCurrent()) history.back();
    };
  }, []);
}
