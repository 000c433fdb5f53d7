import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { displayName } from '#common/text';
import { formatDateTime } from '#common/time';
import { EnquiryDeleteDocument, type EnquiryDetailsFragment } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Dialog } from '../../../ui/portal/dialog';
import { Facts } from '../../../ui/portal/facts';
import { toast } from '../../../ui/portal/toast';
import { kindLabels } from './kinds';
import { MarkButton } from './mark-button';

/** An address may hold ? and &, which would otherwise add fields to the reply. */
const mailto = (email: string): string => `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

export function EnquiryDialog({
  enquiry,
  onClose,
}: {
  enquiry: EnquiryDetailsFragment;
  onClose: () => void;
}): ReactNode {
  const { id, kind, email, phone, company, service, message, createdAt, handledAt } = enquiry;
  const [deleting, setDeleting] = useState(false);
  const deletion = useAction(EnquiryDeleteDocument);

  async function remove(): Promise<void> {
    const outcome = await deletion.run({ input: { id } });
    if (!outcome.ok) return toast.error('Could not delete the enquiry', outcome.message);
    toast.success('Enquiry deleted');
    onClose();
  }

  if (deleting) {
    return (
      <ConfirmDialog
        title="Delete this enquiry?"
        confirm="Delete"
        busy={deletion.busy}
        onConfirm={remove}
        onClose={() => setDeleting(false)}
      >
        The enquiry from {displayName(enquiry)} cannot be brought back. The mail about it is deleted from Mail too.
      </ConfirmDialog>
    );
  }
  return (
    <Dialog large title={displayName(enquiry)} onClose={onClose}>
      <Facts
        facts={{
          Email: email,
          Phone: phone,
          Company: company,
          Service: service,
          Source: kindLabels[kind],
          Received: formatDateTime(createdAt),
          Handled: handledAt && formatDateTime(handledAt),
        }}
      />
      <Text c={message ? undefined : 'dimmed'} style={{ whiteSpace: 'pre-wrap' }}>
        {message ?? 'No message was written.'}
      </Text>
      <Group gap={8}>
        <Button component="a" href={mailto(email)}>
          Reply by email
        </Button>
        <MarkButton enquiry={enquiry} variant="outline" onDone={onClose} />
        <Button variant="subtle" color="error" ml="auto" onClick={() => setDeleting(true)}>
          Delete
        </Button>
      </Group>
    </Dialog>
  );
}
