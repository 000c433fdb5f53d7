import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { MessageMarkDocument, ThreadsDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { Status } from '../../../ui/portal/status';
import { toast } from '../../../ui/portal/toast';

/** For staff, while the client has had the last word. */
export function ThreadMarks({ clientId }: { clientId: string }): ReactNode {
  const navigate = useNavigate();
  const mark = useAction(MessageMarkDocument);
  const [thread] = useLiveQuery(ThreadsDocument, { filter: { clientId }, first: 1 }).data?.messageThreads.nodes ?? [];
  if (!thread || thread.latest.fromFirm) return null;
  const { needsReply, latest } = thread;

  async function set(marks: { unread?: boolean; needsReply?: boolean }): Promise<void> {
    // A thread that stayed on screen would be read again at once.
    if (marks.unread) await navigate(adminPath('messages'));
    const outcome = await mark.run({ input: { id: latest.id, ...marks } });
    if (!outcome.ok) toast.error('Could not mark it', outcome.message);
  }

  return (
    <Group gap={8}>
      {needsReply && <Status tone="waiting">Waiting for a reply</Status>}
      <Button
        variant="subtle"
        size="sm"
        ml="auto"
        disabled={mark.busy}
        onClick={() => set({ needsReply: !needsReply })}
      >
        {needsReply ? 'No reply needed' : 'Needs a reply'}
      </Button>
      <Button variant="subtle" size="sm" disabled={mark.busy} onClick={() => set({ unread: true })}>
        Mark unread
      </Button>
    </Group>
  );
}
