import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { plural } from '#common/text';
import {
  MailDismissHeldDocument,
  MailReleaseHeldDocument,
  MailRetryAllDocument,
  type MailsQuery,
} from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { useMay } from '../../lib/session/use-session';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import { Notice } from '../../ui/portal/notice';
import { toast } from '../../ui/portal/toast';

function RetryAllButton(): ReactNode {
  const retryAll = useAction(MailRetryAllDocument);
  async function run(): Promise<void> {
    const outcome = await retryAll.run({});
    if (!outcome.ok) return toast.error('Could not retry', outcome.message);
    const { count } = outcome.payload;
    if (count) toast.success('Trying again', `${plural(count, 'mail')} back in the queue.`);
    else toast.waiting('Nothing to try', 'No mail can go as things stand. Each one gives its reason.');
  }
  if (!useMay('everyClient')) return null;
  return (
    <Button variant="outline" loading={retryAll.busy} onClick={run}>
      Retry all
    </Button>
  );
}

function HeldNotice({ held }: { held: number }): ReactNode {
  const release = useAction(MailReleaseHeldDocument);
  const dismiss = useAction(MailDismissHeldDocument);
  const [confirming, setConfirming] = useState(false);

  async function releaseAll(): Promise<void> {
    const outcome = await release.run({});
    if (outcome.ok) toast.success('Released', `${plural(outcome.payload.count ?? 0, 'mail')} back in the queue.`);
    else toast.error('Could not release it', outcome.message);
  }

  async function cancelAll(): Promise<void> {
    const outcome = await dismiss.run({});
    setConfirming(false);
    if (outcome.ok) toast.success(`${plural(outcome.payload.count ?? 0, 'mail')} cancelled`);
    else toast.error('Could not cancel it', outcome.message);
  }

  const buttons = useMay('settings') && (
    <Group gap={8}>
      <Button variant="outline" loading={release.busy} onClick={releaseAll}>
        Release all
      </Button>
      <Button variant="subtle" onClick={() => setConfirming(true)}>
        Cancel all
      </Button>
    </Group>
  );
  return (
    <Notice tone="waiting" title={`${plural(held, 'mail')} held since the restore`} action={buttons}>
      This mail was waiting when the backup was made, and may have gone since. Release only what is still owed.
      {confirming && (
        <ConfirmDialog
          title={`Cancel ${plural(held, 'mail')}?`}
          confirm="Cancel all"
          cancel="Keep holding"
          busy={dismiss.busy}
          onConfirm={cancelAll}
          onClose={() => setConfirming(false)}
        >
          None of it will be sent.
        </ConfirmDialog>
      )}
    </Notice>
  );
}

/** Whatever keeps mail from going, each with its remedy. */
export function QueueNotices({ mailDelivery, mailQueue }: Pick<MailsQuery, 'mailDelivery' | 'mailQueue'>): ReactNode {
  const { waiting, failed, held, pausedBecause } = mailQueue;
  return (
    <>
      {!mailDelivery && (
        <Notice tone="waiting" title="No mail is being delivered">
          No mail server is set up, so mail waits here, where you can read it. Set SMTP_URL to send it.
        </Notice>
      )}
      {mailDelivery && pausedBecause && (
        <Notice
          tone="error"
          title={`Mail is paused, with ${plural(waiting, 'mail')} waiting`}
          action={<RetryAllButton />}
        >
          <p>{pausedBecause}</p>
          <p>
            It is tried again at least once a minute, and goes by itself once the mail server takes it.
            {failed > 0 && ` Retry all also tries the ${plural(failed, 'mail')} that failed.`}
          </p>
        </Notice>
      )}
      {mailDelivery && !pausedBecause && failed > 0 && (
        <Notice tone="error" title={`${plural(failed, 'mail')} could not be sent`} action={<RetryAllButton />}>
          Put right what each one’s reason names and retry it, or dismiss it.
        </Notice>
      )}
      {held > 0 && <HeldNotice held={held} />}
    </>
  );
}
