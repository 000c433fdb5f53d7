import { Button, Checkbox, Group, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { formatDate } from '#common/time';
import { CalendarFeedCreateDocument, CalendarFeedRevokeDocument, OwnCalendarFeedDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Dialog } from '../../../ui/portal/dialog';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';

export function CalendarDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useLiveQuery(OwnCalendarFeedDocument, {});
  const [create, revoke, clipboard] = [
    useAction(CalendarFeedCreateDocument),
    useAction(CalendarFeedRevokeDocument),
    useClipboard(),
  ];
  const [onlyMine, setOnlyMine] = useState(false);
  const [url, setUrl] = useState<string | null>();

  async function make(): Promise<void> {
    const outcome = await create.run({ input: { onlyMine } });
    if (outcome.ok) setUrl(outcome.payload.url);
    else toast.error('Could not make the address', outcome.message);
  }

  async function end(): Promise<void> {
    const outcome = await revoke.run({});
    if (!outcome.ok) toast.error('Could not revoke the address', outcome.message);
  }

  return (
    <Dialog title="Your calendar feed" onClose={onClose}>
      <p>
        Subscribe to this address in your calendar to see the filing and payment dates of open returns. It gives client
        codes, and never names. Anyone who has the address can read it.
      </p>
      {url ? (
        <>
          <TextInput
            label="Address"
            description="It is shown only now."
            readOnly
            value={url}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Group justify="end" gap={8}>
            <Button onClick={() => clipboard.copy(url)}>
              {clipboard.error ? 'Could not copy' : clipboard.copied ? 'Copied' : 'Copy'}
            </Button>
          </Group>
        </>
      ) : (
        <Loaded query={query} what="your feed">
          {({ calendarFeed: feed }) => (
            <>
              {feed && (
                <Notice tone="neutral">
                  You made an address on {formatDate(feed.createdAt)}, for{' '}
                  {feed.onlyMine ? 'your own returns' : 'all the returns that you see'}. Making another ends it.
                </Notice>
              )}
              <Checkbox
                label="Only returns that are assigned to me"
                checked={onlyMine}
                onChange={(event) => setOnlyMine(event.currentTarget.checked)}
              />
              <Group justify="end" gap={8}>
                {feed && (
                  <Button variant="outline" color="error" loading={revoke.busy} onClick={end}>
                    Revoke
                  </Button>
                )}
                <Button loading={create.busy} onClick={make}>
                  Make an address
                </Button>
              </Group>
            </>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
