import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { listed, plural } from '#common/text';
import { RequestFollowUpDocument, type RequestFollowUpInput } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { toast } from '../../../ui/portal/toast';

interface FollowUpButtonProps {
  input: RequestFollowUpInput;
  /** How many requests the input names. */
  count: number;
  /** The clients who owe something on those of them that are on screen. */
  names?: string[];
  children: string;
}

const MOST_NAMED = 20;

const some = (names: string[], most: number): string =>
  listed(names.length > most ? [...names.slice(0, most), plural(names.length - most, 'other')] : names);

export function FollowUpButton({ input, count, names = [], children }: FollowUpButtonProps): ReactNode {
  const followUp = useAction(RequestFollowUpDocument);
  const [confirming, setConfirming] = useState(false);

  async function send(): Promise<void> {
    const outcome = await followUp.run({ input });
    setConfirming(false);
    if (!outcome.ok) return toast.error('Could not follow up', outcome.message);
    const { sentCount, skippedCount, sentTo } = outcome.payload;
    const skipped = skippedCount
      ? `${plural(skippedCount, 'request')} had one today already, nothing to chase, or a revoked invitation.`
      : undefined;
    if (sentCount)
      toast.success(
        `${plural(sentCount, 'follow-up')} queued`,
        `For ${some(sentTo ?? [], 5)}. ${skipped ?? ''}`.trim(),
      );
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
          {names.length > 0 && (
            <p>
              <strong>{some(names, MOST_NAMED)}</strong>
              {!input.ids && count > names.length && ', and any others in this list who owe something'}.
            </p>
          )}
          <p>
            Each household gets one email about what is still missing. A request that has had a follow-up today is left
            out.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
