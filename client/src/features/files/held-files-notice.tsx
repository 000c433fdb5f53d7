import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { MINUTE_MS } from '#common/limits';
import { plural } from '#common/text';
import { Notice } from '../../ui/portal/notice';
import { isUnsent } from './queue/queued-file';
import { dropUnclaimed, NOBODY, SHARE_PARAM } from './queue/unclaimed';
import { useDeviceQueue } from './queue/use-queue';

const drop = (): void => void dropUnclaimed().catch(() => undefined);

/** For the sign-in page. It names no file and no owner, since anyone may be reading. */
export function HeldFilesNotice(): ReactNode {
  const { files } = useDeviceQueue();
  const sharedHere = new URLSearchParams(useLocation().state?.search).get(SHARE_PARAM);
  useEffect(() => {
    const timer = setInterval(drop, MINUTE_MS);
    drop();
    return () => clearInterval(timer);
  }, []);
  const count = files.filter((file) => isUnsent(file) && file.ownerId !== NOBODY).length;
  return (
    <>
      {files.some(({ batchId }) => batchId === sharedHere) && (
        <Notice tone="waiting">Sign in within ten minutes to send what you shared.</Notice>
      )}
      {count > 0 && (
        <Notice tone="waiting" title="Sign in to continue">
          {plural(count, 'file')} saved on this device {count === 1 ? 'is' : 'are'} waiting for the account that added{' '}
          {count === 1 ? 'it' : 'them'}.
        </Notice>
      )}
    </>
  );
}
