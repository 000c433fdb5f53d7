import { useEffect, useEffectEvent } from 'react';
import { firm } from '#common/firm/current';
import { deviceStore } from '../../lib/idb/device-store';
import { useViewer } from '../../lib/session/use-session';
import { useSettings } from '../../lib/settings';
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

  // The service worker judges what is shared, and cannot read the page's copy of the settings.
  const settings = useSettings();
  useEffect(() => void deviceStore.set('extraExtensions', firm.extraExtensions), [settings]);
}
