import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type NewsletterSource, newsletterSourceLabels } from '#common/forms';
import { formatDateTime } from '#common/time';
import { type SubscriberDetailsFragment, SubscriberUnsubscribeDocument } from '../../../../gql/graphql';
import { useAction } from '../../../../lib/apollo/use-action';
import { Dialog } from '../../../../ui/portal/dialog';
import { Facts } from '../../../../ui/portal/facts';
import { toast } from '../../../../ui/portal/toast';

export function ConsentDialog({
  subscriber,
  onClose,
}: {
  subscriber: SubscriberDetailsFragment;
  onClose: () => void;
}): ReactNode {
  const { id, name, email, source, consentText, consentAddress, subscribedAt, unsubscribedAt } = subscriber;
  const unsubscribe = useAction(SubscriberUnsubscribeDocument);

  async function run(): Promise<void> {
    const outcome = await unsubscribe.run({ input: { id } });
    if (!outcome.ok) return toast.error('Could not unsubscribe', outcome.message);
    toast.success('Unsubscribed', `${email} is off the list.`);
    onClose();
  }

  return (
    <Dialog title="Proof of consent" onClose={onClose}>
      <Facts
        facts={{
          Name: name,
          Email: email,
          Subscribed: formatDateTime(subscribedAt),
          Form: newsletterSourceLabels[source as NewsletterSource],
          'IP address': consentAddress,
          Unsubscribed: unsubscribedAt && formatDateTime(unsubscribedAt),
        }}
      />
      <Text size="sm">The form said: “{consentText}”</Text>
      {!unsubscribedAt && (
        <Group justify="space-between" gap={8}>
          <Text size="sm" c="dimmed">
            Only they can subscribe again.
          </Text>
          <Button variant="outline" color="error" loading={unsubscribe.busy} onClick={run}>
            Unsubscribe
          </Button>
        </Group>
      )}
    </Dialog>
  );
}
