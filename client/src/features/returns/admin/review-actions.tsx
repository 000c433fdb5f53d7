import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { plural } from '#common/text';
import {
  RequestAnswersAcceptDocument,
  RequestCloseDocument,
  RequestDeleteDocument,
  type ReviewFragment,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { adminPath } from '../../../lib/portal-paths';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { toast } from '../../../ui/portal/toast';
import { EditRequestDialog } from './edit-request-dialog';
import { FollowUpButton } from './follow-up-button';

function AcceptAnswers({ request: { id, items } }: { request: ReviewFragment }): ReactNode {
  const accept = useAction(RequestAnswersAcceptDocument);
  const answers = items.flatMap((item) =>
    item.state === 'PROVIDED' && !item.hidden && item.answer ? { id: item.id, answer: item.answer } : [],
  );

  async function acceptAll(): Promise<void> {
    const outcome = await accept.run({ input: { id, answers } });
    if (!outcome.ok) return toast.error('Could not accept the answers', outcome.message);
    const left = answers.length - (outcome.payload.acceptedCount ?? 0);
    if (left > 0) toast.waiting(`${plural(left, 'answer')} changed just now`, 'Look again.');
  }

  return (
    answers.length > 0 && (
      <Button size="sm" loading={accept.busy} onClick={acceptAll}>
        Accept {plural(answers.length, 'answer')}
      </Button>
    )
  );
}

export function ReviewActions({ request }: { request: ReviewFragment }): ReactNode {
  const { id, state } = request;
  const closed = state === 'CLOSED';
  const navigate = useNavigate();
  const close = useAction(RequestCloseDocument);
  const remove = useAction(RequestDeleteDocument);
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const dismiss = (): void => setDialog(undefined);

  async function toggleClosed(): Promise<void> {
    const outcome = await close.run({ input: { id, closed: !closed } });
    if (!outcome.ok) toast.error('Could not change the request', outcome.message);
  }

  async function confirmDelete(): Promise<void> {
    const outcome = await remove.run({ input: { id } });
    if (outcome.ok) await navigate(adminPath('requests'));
    else toast.error('Could not delete the request', outcome.message);
  }

  return (
    <>
      {!closed && <AcceptAnswers request={request} />}
      {state === 'OPEN' && (
        <FollowUpButton input={{ ids: [id] }} count={1}>
          Follow up now
        </FollowUpButton>
      )}
      {!closed && (
        <Button size="sm" variant="outline" onClick={() => setDialog('edit')}>
          Edit
        </Button>
      )}
      {state !== 'COMPLETE' && (
        <Button size="sm" variant="outline" loading={close.busy} onClick={toggleClosed}>
          {closed ? 'Reopen' : 'Close request'}
        </Button>
      )}
      <Button size="sm" variant="subtle" color="error" onClick={() => setDialog('delete')}>
        Delete
      </Button>
      {dialog === 'edit' && <EditRequestDialog request={request} onClose={dismiss} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title="Delete this request?"
          confirm="Delete"
          busy={remove.busy}
          onConfirm={confirmDelete}
          onClose={dismiss}
        >
          Its checklist and notes are erased. Files that were sent for it stay among the client’s files.
        </ConfirmDialog>
      )}
    </>
  );
}
