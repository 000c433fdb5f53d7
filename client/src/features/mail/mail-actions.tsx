import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { MailDismissDocument, MailRetryDocument, type MailSummaryFragment } from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import { toast } from '../../ui/portal/toast';
import { useMailReport } from '../../ui/portal/use-mail-report';

export function MailActions({ mail, canDeliver }: { mail: MailSummaryFragment; canDeliver: boolean }): ReactNode {
  const retry = useAction(MailRetryDocument);
  const dismiss = useAction(MailDismissDocument);
  const report = useMailReport();
  const [confirming, setConfirming] = useState(false);
  const { id, status, recipient, subject } = mail;

  async function tryAgain(): Promise<void> {
    const outcome = await retry.run({ input: { id } });
    if (!outcome.ok) return toast.error('Could not retry', outcome.message);
    const { mail: now } = outcome.payload;
    report(now, { done: 'Trying again', sent: ['Sent', `The mail to ${now?.recipient} has gone.`] });
  }

  async function stop(): Promise<void> {
    const outcome = await dismiss.run({ input: { id } });
    setConfirming(false);
    if (!outcome.ok) return toast.error('Could not stop it', outcome.message);
    toast.success(status === 'FAILED' ? 'Dismissed' : 'Cancelled', `The mail to ${recipient} will not be tried again.`);
  }

  if (status === 'SENT' || status === 'CANCELLED') return null;
  return (
    <>
      {canDeliver && (
        <Button variant="subtle" size="sm" loading={retry.busy} onClick={tryAgain}>
          {status === 'HELD' ? 'Release' : 'Retry'}
        </Button>
      )}
      <Button
        variant="subtle"
        size="sm"
        loading={dismiss.busy}
        onClick={status === 'FAILED' ? stop : () => setConfirming(true)}
      >
        {status === 'FAILED' ? 'Dismiss' : 'Cancel'}
      </Button>
      {confirming && (
        <ConfirmDialog
          title="Cancel this mail?"
          confirm="Cancel mail"
          cancel="Keep it"
          busy={dismiss.busy}
          onConfirm={stop}
          onClose={() => setConfirming(false)}
        >
          “{subject}” will not go to {recipient}.
        </ConfirmDialog>
      )}
    </>
  );
}
