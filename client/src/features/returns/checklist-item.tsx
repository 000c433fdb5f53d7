import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Status } from '../../ui/portal/status';
import { useSend } from '../../ui/portal/use-send';
import { UndoButton, WaitingStatus } from '../../ui/portal/waiting';
import type { FileParts } from './file-parts';
import { ItemLine } from './item-line';
import { answerKind } from './kinds';
import { NoteDialog } from './note-dialog';
import { isOwed } from './request-status';
import classes from './requests.module.css';
import type { ShownItem } from './with-outbox';

interface ChecklistItemProps {
  item: ShownItem;
  requestId: string;
  clientId: string;
  closed: boolean;
  parts: FileParts;
}

export function ChecklistItem({ item, requestId, clientId, closed, parts }: ChecklistItemProps): ReactNode {
  const { Files, DeviceFiles, Pick } = parts;
  const { id, label, state, waiting } = item;
  const answer = useSend(answerKind);
  const [skipping, setSkipping] = useState(false);
  const about = { id, requestId, label };
  const [unsentAnswer] = answerKind.among(waiting ? [waiting] : []);

  return (
    <ItemLine
      item={item}
      Files={Files}
      status={waiting && state === 'PROVIDED' && <Status tone="waiting">Not sent yet</Status>}
    >
      <DeviceFiles itemId={id} listed={item.files} />
      {unsentAnswer && <WaitingStatus action={unsentAnswer} />}
      {!closed && state !== 'ACCEPTED' && (
        <div className={classes.buttons}>
          {state === 'NOT_APPLICABLE' ? (
            <Button variant="subtle" onClick={() => answer.run({ ...about, notApplicable: false })}>
              It does apply
            </Button>
          ) : (
            <Pick itemId={id} clientId={clientId} label={label} more={state === 'PROVIDED'} />
          )}
          {isOwed(item) && (
            <Button variant="subtle" onClick={() => setSkipping(true)}>
              Does not apply
            </Button>
          )}
          {unsentAnswer?.problem && <UndoButton action={unsentAnswer} kind={answerKind} />}
        </div>
      )}
      {skipping && (
        <NoteDialog
          itemId={id}
          title={label}
          label="Tell us why, if you like"
          confirm="Does not apply"
          onConfirm={(note) => answer.run({ ...about, notApplicable: true, note })}
          onClose={() => setSkipping(false)}
        />
      )}
    </ItemLine>
  );
}
