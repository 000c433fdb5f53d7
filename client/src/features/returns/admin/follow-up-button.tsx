import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { plural } from '#common/text';
import { RequestFollowUpDocument, type RequestFollowUpInput } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { toast } from '../../../ui/portal/toast';

interface FollowUpButtonProps {
  input: RequestFollowUpInput;
  /** How many requests the input names. */
  count: number;
  children: string;
}

export function FollowUpButton({ input, count, children }: FollowUpButtonProps): ReactNode {
  const followUp = useAction(RequestFollowUpDocument);
  const [confirming, setConfirming] = useState(false);

  async function send(): Promise<void> {
    const outcome = await followUp.run({ input });
    setConfirming(false);
    if (!outcome.ok) return toast.error('Could not follow up', outcome.message);
    const { sentCount, skippedCount } = outcome.payload;
    const skipped = skippedCount
      ? `${plural(skippedCount, 'request')} had one today already, nothing to chase, or a revoked invitation.`
      : undefined;
    if (sentCount) toast.success(`${plural(sentCount, 'follow-up')} queued`, skipped);
    else toast.waiting('No follow-up was queued', skipped);
  }

  return (
    <>
      <Button
        size="sm"
        variant="outline"
        loading={followUp.busy}
        onClick={count > 1 ? () => setConfirming(true) : send}
      >
        {children}
      </Button>
      {confirming && (
        <ConfirmDialog
          title={`Follow up on ${plural(count, 'request')}?`}
          confirm="Send follow-ups"
          destructive={false}
          busy={followUp.busy}
          onConfirm={send}
          onClose={() => setConfirming(false)}
        >
          Each client who still owes something gets an email, unless that request has had a follow-up today.
        </ConfirmDialog>
      )}
    </>
  );
}
