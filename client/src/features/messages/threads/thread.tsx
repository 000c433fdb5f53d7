import { Button, Group } from '@mantine/core';
import { useDocumentVisibility } from '@mantine/hooks';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { ThreadDocument, type ThreadMessageFragment } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useOnline } from '../../../lib/connection';
import { useOutbox, usePending } from '../../../lib/outbox/use-outbox';
import { useViewer } from '../../../lib/session/use-session';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { usePaging } from '../../../ui/portal/pager';
import { useSend } from '../../../ui/portal/use-send';
import { Composer } from './composer';
import { messageKind, messagesReadKind, THREAD_PAGE_SIZE } from './kinds';
import { DeviceLine, SentLine } from './message-lines';
import classes from './messages.module.css';

/** A message counts as read once it has been on a screen that someone could see. */
function useMarkRead(newestFirst: ThreadMessageFragment[], clientId?: string): void {
  const { isAdmin } = useViewer();
  const markRead = useSend(messagesReadKind);
  const marks = messagesReadKind.among(usePending()).filter(({ details }) => details.clientId === clientId);
  const online = useOnline();
  const visible = useDocumentVisibility() === 'visible';
  const unread = newestFirst.filter(
    (message) => message.unread && !marks.some(({ details }) => details.createdAt >= message.createdAt),
  );
  const mark = useEffectEvent(() => {
    const [newest] = unread;
    if (newest) void markRead.run({ id: newest.id, createdAt: newest.createdAt, count: unread.length, clientId });
  });
  const newestId = unread[0]?.id;
  const canMark = visible && (online || !isAdmin);
  useEffect(() => void (newestId && canMark && !document.hidden && mark()), [newestId, canMark]);
}

/** The viewer's own thread or the named client's, with the newest message at the bottom. */
export function Thread({ clientId }: { clientId?: string }): ReactNode {
  const { isAdmin } = useViewer();
  const { variables, cursors, setCursors } = usePaging(clientId, THREAD_PAGE_SIZE);
  const query = useLiveQuery(ThreadDocument, { clientId, ...variables });
  const { nodes = [], pageInfo } = query.data?.messages ?? {};
  const pending = usePending();
  const waiting = messageKind
    .among(useOutbox().filter((action) => action.state === 'refused' || pending.some(({ id }) => id === action.id)))
    .filter(({ details }) => details.clientId === clientId && !nodes.some((sent) => sent.draftId === details.draftId));
  const unsent = cursors.length === 0 ? waiting : [];
  useMarkRead(nodes, clientId);

  const log = useRef<HTMLDivElement>(null);
  const newest = unsent.at(-1)?.details.draftId ?? nodes[0]?.draftId;
  useEffect(() => void (newest && log.current?.scrollTo(0, log.current.scrollHeight)), [newest]);

  const earlier = pageInfo?.hasNextPage && pageInfo.endCursor;
  return (
    <>
      <Loaded query={query} what="messages">
        {() =>
          nodes.length + unsent.length === 0 && (
            <EmptyState title="No messages yet">
              {!isAdmin &&
                'Ask us anything. Only our staff, and anyone who shares these records with you, can read it.'}
            </EmptyState>
          )
        }
      </Loaded>
      {nodes.length + unsent.length > 0 && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so a keyboard must be able to reach it.
        <div ref={log} className={classes.log} role="log" aria-label="Conversation" tabIndex={0}>
          {earlier && (
            <Group justify="center">
              <Button variant="subtle" onClick={() => setCursors([...cursors, earlier])}>
                Earlier messages
              </Button>
            </Group>
          )}
          <ol>
            {nodes.toReversed().map((message) => (
              <SentLine key={message.id} message={message} />
            ))}
            {unsent.map((message) => (
              <DeviceLine key={message.id} message={message} />
            ))}
          </ol>
          {cursors.length > 0 && (
            <Group justify="center">
              <Button variant="subtle" onClick={() => setCursors(cursors.slice(0, -1))}>
                Later messages
              </Button>
            </Group>
          )}
        </div>
      )}
      <Composer key={clientId} clientId={clientId} onSent={() => setCursors([])} />
    </>
  );
}
