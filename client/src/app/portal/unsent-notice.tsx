import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shotsAmong } from '../../features/documents/scanner/shot';
import { filesAmong } from '../../features/documents/sending/file-action';
import { hasFailed, isUnderWay } from '../../lib/outbox/action';
import { countByKind } from '../../lib/outbox/kind';
import { useOutbox } from '../../lib/outbox/use-outbox';
import { tabPath } from '../../lib/portal-paths';
import { Notice } from '../../ui/portal/notice';
import { kinds } from '../outbox-kinds';

/** Keeps what has not arrived in sight from the dashboard. Any refusal but a file's has a notice of its own. */
export function UnsentNotice(): ReactNode {
  const actions = useOutbox();
  const failed = filesAmong(actions).filter(hasFailed);
  const chosen = filesAmong(actions).filter(({ draft, labels }) => draft && !labels.clientId);
  const shots = shotsAmong(actions);
  const unsent = [...failed, ...chosen, ...shots, ...actions.filter(isUnderWay)];
  const { count, text } = countByKind(unsent, kinds);
  if (count === 0) return null;
  const view = filesAmong(unsent).length + shots.length > 0 && (
    <Button component={Link} to={tabPath('files')} variant="outline">
      See the files
    </Button>
  );
  return (
    <Notice tone={failed.length > 0 ? 'error' : 'waiting'} title={`${text} not sent yet`} action={view}>
      {failed.length > 0
        ? 'A file needs your help before we can receive it.'
        : shots.length > 0
          ? 'A scan waits on this device until you finish it.'
          : chosen.length > 0
            ? 'Files that you have chosen wait until you press Upload Files Securely.'
            : 'Sending carries on whenever there is a connection.'}
    </Notice>
  );
}
