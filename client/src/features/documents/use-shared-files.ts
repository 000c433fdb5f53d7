import { useEffect, useEffectEvent } from 'react';
import { useViewer } from '../../lib/session/use-session';
import { useParam } from '../../lib/use-param';
import { toast } from '../../ui/portal/toast';
import { claimShared, SHARE_PARAM } from './sending/unclaimed';

/** Gives the person who has just signed in what was shared to this window beforehand. */
export function useSharedFiles(): void {
  const { id } = useViewer();
  const [batchId, setBatchId] = useParam(SHARE_PARAM);
  const claim = useEffectEvent(async () => {
    const claimed = await claimShared(id, batchId).catch(() => false);
    if (!claimed) toast.error('What you shared is no longer waiting', 'Please share it again.');
    setBatchId('');
  });
  useEffect(() => void (batchId && claim()), [batchId]);
}
