import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { isQuestion } from '#common/returns/questions';
import {
  type ChecklistItemFragment,
  RequestAnswersAcceptDocument,
  RequestItemAcceptDocument,
  RequestItemSendBackDocument,
} from '../../../gql/graphql';
import { refreshQueries } from '../../../lib/apollo/refresh';
import { type Failure, isConflict, useAction } from '../../../lib/apollo/use-action';
import { toast } from '../../../ui/portal/toast';
import { AnswerDoubt } from '../answer-doubt';
import { Answer, AnswerField, LastAnswer } from '../answer-field';
import type { FileParts } from '../file-parts';
import { ItemLine } from '../item-line';
import { NoteDialog } from '../note-dialog';
import { isOwed } from '../request-status';
import classes from '../requests.module.css';

interface ReviewItemProps {
  item: ChecklistItemFragment;
  closed: boolean;
  clientId: string;
  requestId: string;
  parts: FileParts;
}

export function ReviewItem({ item, clientId, requestId, closed, parts }: ReviewItemProps): ReactNode {
  const { Files, DeviceFiles, Pick } = parts;
  const { id, label, state, files } = item;
  const apollo = useApolloClient();
  const accept = useAction(RequestItemAcceptDocument);
  const acceptAnswer = useAction(RequestAnswersAcceptDocument);
  const sendBack = useAction(RequestItemSendBackDocument);
  const [writing, setWriting] = useState(false);
  const standing = { note: state === 'SENT_BACK' ? item.staffNote : null };
  // The note that stood when the dialog opened, until a refusal has shown a newer one.
  const [seen, setSeen] = useState<typeof standing>();
  const owed = isOwed(item);
  const asks = isQuestion(item);
  const [answering, setAnswering] = useState(false);

  function write(): void {
    setSeen(standing);
    setWriting(true);
  }

  async function send(note: string): Promise<Failure | void> {
    const outcome = await sendBack.run({ input: { id, note, was: seen ?? standing } });
    if (outcome.ok) return;
    if (isConflict(outcome)) setSeen(undefined);
    return outcome;
  }

  async function acceptAsSeen(onPaper = false): Promise<void> {
    if (state === 'PROVIDED' && item.answer) {
      const answered = await acceptAnswer.run({ input: { id: requestId, answers: [{ id, answer: item.answer }] } });
      if (!answered.ok) toast.error('Could not accept the answer', answered.message);
      else if (!answered.payload.acceptedCount) toast.waiting('The answer has just changed', 'Look at it again.');
      return;
    }
    const outcome = await accept.run({ input: { id, fileIds: files.map((file) => file.id), onPaper } });
    if (outcome.ok) return;
    toast.error('Could not accept the item', outcome.message);
    await refreshQueries(apollo);
  }

  return (
    <ItemLine item={item} Files={Files}>
      <DeviceFiles itemId={id} listed={files} />
      {asks && (answering && !closed ? <AnswerField item={item} requestId={requestId} /> : <Answer item={item} />)}
      <AnswerDoubt item={item} />
      <LastAnswer item={item} />
      {!closed && (
        <div className={classes.buttons}>
          {asks && !answering && (
            <Button size="sm" variant="subtle" onClick={() => setAnswering(true)}>
              {item.answer ? 'Correct it' : 'Answer for them'}
            </Button>
          )}
          {owed && !asks && (
            <>
              <Pick itemId={id} clientId={clientId} label={label} more={false} />
              <Button size="sm" variant="subtle" disabled={accept.busy} onClick={() => acceptAsSeen(true)}>
                Received on paper
              </Button>
            </>
          )}
          {state !== 'ACCEPTED' && (
            <Button
              size="sm"
              variant={owed || asks ? 'subtle' : 'filled'}
              loading={accept.busy || acceptAnswer.busy}
              onClick={() => acceptAsSeen()}
            >
              {owed ? 'No longer needed' : 'Accept'}
            </Button>
          )}
          <Button size="sm" variant={owed || asks || state === 'ACCEPTED' ? 'subtle' : 'outline'} onClick={write}>
            {owed ? 'Ask again' : 'Send back'}
          </Button>
        </div>
      )}
      {writing && (
        <NoteDialog
          required
          itemId={id}
          title={label}
          label="What should the client do?"
          confirm="Send to the client"
          onConfirm={send}
          onClose={() => setWriting(false)}
        />
      )}
    </ItemLine>
  );
}
