import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { problemWords } from '#common/files/slips';
import { displayName } from '#common/text';
import type { FileSummaryFragment } from '../../../gql/graphql';
import { isUnderWay } from '../../../lib/outbox/action';
import { usePending } from '../../../lib/outbox/use-outbox';
import { useViewer } from '../../../lib/session/use-session';
import { Notice } from '../../../ui/portal/notice';
import { later } from '../../../ui/portal/on-demand';
import { useSend } from '../../../ui/portal/use-send';
import { WaitingStatus } from '../../../ui/portal/waiting';
import { doubtKind } from './doubt-kind';

const UnlockDialog = later(async () => (await import('./unlock-dialog')).UnlockDialog, null);

interface Props {
  file: FileSummaryFragment;
}

const NOT_FOR_SENDER = {
  PASSWORD: 'It cannot be shown or searched without its password.',
  DAMAGED: 'It is cut short or damaged, and is kept as it came.',
};

function Problem({ file }: Props): ReactNode {
  const { isAdmin } = useViewer();
  const [unlocking, setUnlocking] = useState(false);
  const { problem } = file;
  if (!problem) return null;
  return (
    <Notice tone="waiting" title={problemWords[problem].mark}>
      <p>{isAdmin || file.fromFirm ? NOT_FOR_SENDER[problem] : problemWords[problem].advice}</p>
      {problem === 'PASSWORD' && (
        <Button mt={8} variant="outline" size={isAdmin ? 'sm' : undefined} onClick={() => setUnlocking(true)}>
          Enter its password
        </Button>
      )}
      {unlocking && <UnlockDialog file={file} onClose={() => setUnlocking(false)} />}
    </Notice>
  );
}

function Doubt({ file: { id, name, taxYear, doubt } }: Props): ReactNode {
  const size = useViewer().isAdmin ? 'sm' : undefined;
  const answer = useSend(doubtKind);
  const given = doubtKind.among(usePending()).find(({ details }) => details.id === id);
  if (!doubt) return null;
  if (given) {
    const said = given.details.moveTo ? `Moved to ${given.details.moveTo.name}` : 'Kept as it is';
    return isUnderWay(given) && <WaitingStatus action={given}>{said}</WaitingStatus>;
  }
  const moveTo = doubt.belongsTo && { id: doubt.belongsTo.id, name: displayName(doubt.belongsTo) };
  return (
    <Notice tone="waiting" title="Is this the right one?">
      <p>{doubt.message}</p>
      <Group gap={8} mt={8}>
        {moveTo && (
          <Button size={size} loading={answer.busy} onClick={() => answer.run({ id, name, moveTo })}>
            Move it to {moveTo.name}
          </Button>
        )}
        <Button variant="outline" size={size} disabled={answer.busy} onClick={() => answer.run({ id, name })}>
          {doubt.isAboutYear && taxYear ? `Keep it, under ${taxYear}` : 'Keep it here'}
        </Button>
      </Group>
    </Notice>
  );
}

export const isTroubled = (file: FileSummaryFragment): boolean =>
  Boolean(file.problem ?? file.doubt) && !file.hasOpenCopy && !file.sentBackAt;

/** What the reader found wrong with a file, and the way to put it right. */
export function FileTrouble({ file }: Props): ReactNode {
  return isTroubled(file) && (file.problem ? <Problem file={file} /> : <Doubt file={file} />);
}
