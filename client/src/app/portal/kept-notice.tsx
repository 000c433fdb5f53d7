import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { MINUTE_MS } from '#common/limits';
import { filesAmong } from '../../features/documents/sending/file-action';
import { NOBODY, SHARE_PARAM } from '../../features/documents/sending/unclaimed';
import { isUnsent } from '../../lib/outbox/action';
import { countByKind } from '../../lib/outbox/kind';
import { tidyOutbox } from '../../lib/outbox/send';
import { useDeviceOutbox } from '../../lib/outbox/use-outbox';
import { Notice } from '../../ui/portal/notice';
import { kinds } from '../outbox-kinds';

const tidy = (): void => void tidyOutbox(kinds);

/** For the sign-in page. It names no file and no owner, since anyone may be reading. */
export function KeptNotice(): ReactNode {
  const { actions, encrypted } = useDeviceOutbox();
  const sharedHere = new URLSearchParams(useLocation().state?.search).get(SHARE_PARAM);
  useEffect(() => {
    const timer = setInterval(tidy, MINUTE_MS);
    tidy();
    return () => clearInterval(timer);
  }, []);
  const readable = actions.filter((action) => isUnsent(action) && action.ownerId !== NOBODY);
  const { count, text } = countByKind([...readable, ...encrypted.filter(({ unsent }) => unsent)], kinds);
  return (
    <>
      {filesAmong(actions).some(({ batchId }) => batchId === sharedHere) && (
        <Notice tone="waiting">Sign in within ten minutes to send what you shared.</Notice>
      )}
      {count > 0 && (
        <Notice tone="waiting" title="Sign in to continue">
          {text} saved on this device {count === 1 ? 'is' : 'are'} waiting for the account that added{' '}
          {count === 1 ? 'it' : 'them'}.
        </Notice>
      )}
    </>
  );
}
