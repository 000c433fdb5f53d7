import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { isQuestion, optionsOf } from '#common/returns/questions';
import { Status } from '../../ui/portal/status';
import { useSend } from '../../ui/portal/use-send';
import { UndoButton, WaitingStatus } from '../../ui/portal/waiting';
import { Answer, AnswerField, LastAnswer } from './answer-field';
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
  const asks = isQuestion(item);
  const isOpen = !closed && state !== 'ACCEPTED';
  const maySkip =
    isOwed(item) && !item.rules?.required && (item.rules?.answerType === 'CHOICE' || optionsOf(item).length === 0);

  return (
    <ItemLine
      item={item}
      Files={Files}
      status={
        waiting &&
        state === 'PROVIDED' &&
        (asks ? <WaitingStatus action={waiting} /> : <Status tone="waiting">Not sent yet</Status>)
      }
    >
      <DeviceFiles itemId={id} listed={item.files} />
      {unsentAnswer && <WaitingStatus action={unsentAnswer} />}
      {asks &&
        (isOpen && state !== 'NOT_APPLICABLE' ? (
          <AnswerField item={item} requestId={requestId} />
        ) : (
          <Answer item={item} />
        ))}
      {isOpen && <LastAnswer item={item} />}
      {isOpen && (
        <div className={classes.buttons}>
          {state === 'NOT_APPLICABLE' ? (
            <Button variant="subtle" onClick={() => answer.run({ ...about, notApplicable: false })}>
              It does apply
            </Button>
          ) : (
            !asks && <Pick itemId={id} clientId={clientId} label={label} more={state === 'PROVIDED'} />
          )}
          {maySkip && (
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
