import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { displayName } from '#common/text';
import { type EnquiryDetailsFragment, EnquiryMarkDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { toast } from '../../../ui/portal/toast';

interface Props extends ButtonProps {
  enquiry: EnquiryDetailsFragment;
  onDone?: () => void;
}

export function MarkButton({ enquiry, onDone, ...look }: Props): ReactNode {
  const mark = useAction(EnquiryMarkDocument);
  const handled = !enquiry.handledAt;
  async function run(): Promise<void> {
    const outcome = await mark.run({ input: { id: enquiry.id, handled } });
    if (!outcome.ok) return toast.error('Could not update the enquiry', outcome.message);
    toast.success(handled ? 'Marked as handled' : 'Marked as new', displayName(enquiry));
    onDone?.();
  }
  return (
    <Button {...look} loading={mark.busy} onClick={run}>
      {handled ? 'Mark handled' : 'Mark new'}
    </Button>
  );
}
