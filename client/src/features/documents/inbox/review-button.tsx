import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { plural } from '#common/text';
import { FileReviewDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { toast } from '../../../ui/portal/toast';

interface ReviewButtonProps extends ButtonProps {
  ids: string[];
  reviewed: boolean;
  onDone: () => void;
}

export function ReviewButton({ ids, reviewed, onDone, ...button }: ReviewButtonProps): ReactNode {
  const review = useAction(FileReviewDocument);
  const word = reviewed ? 'reviewed' : 'new';
  async function mark(): Promise<void> {
    const outcome = await review.run({ input: { ids, reviewed } });
    if (!outcome.ok) return toast.error(`Could not mark as ${word}`, outcome.message);
    const changed = outcome.payload.changedCount ?? 0;
    const rest = `Files that were ${word} already, and the firm’s own, stay as they are.`;
    if (changed === 0) toast.waiting('Nothing changed', rest);
    else toast.success(`${plural(changed, 'file')} marked ${word}`, changed < ids.length ? rest : undefined);
    onDone();
  }
  return (
    <Button {...button} disabled={ids.length === 0} loading={review.busy} onClick={mark}>
      Mark {word}
    </Button>
  );
}
