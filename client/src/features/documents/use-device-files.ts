import { useMemo } from 'react';
import { useOutbox } from '../../lib/outbox/use-outbox';
import { type FileAction, filesAmong } from './sending/file-action';

/** The signed-in person's files in the outbox. */
export function useDeviceFiles(): FileAction[] {
  const actions = useOutbox();
  return useMemo(() => filesAmong(actions), [actions]);
}
