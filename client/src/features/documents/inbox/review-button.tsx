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
    toast.success(`${plural(ids.length, 'file')} marked ${word}`);
    onDone();
  }
  return (
    <Button {...button} disabled={ids.length === 0} loading={review.busy} onClick={mark}>
      Mark {word}
    </Button>
  );
}
