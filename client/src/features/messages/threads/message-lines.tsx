import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { formatDateTime } from '#common/time';
import type { ThreadMessageFragment } from '../../../gql/graphql';
import { useOnline } from '../../../lib/connection';
import { discard, retry } from '../../../lib/outbox/commands';
import { useViewer } from '../../../lib/session/use-session';
import { Status } from '../../../ui/portal/status';
import { toast } from '../../../ui/portal/toast';
import { WaitingStatus } from '../../../ui/portal/waiting';
import { type MessageAction, messageKind } from './kinds';
import classes from './messages.module.css';

export function SentLine({ message }: { message: ThreadMessageFragment }): ReactNode {
  const { isAdmin } = useViewer();
  const { author, fromFirm, body, createdAt, readAt, mine } = message;
  const ours = fromFirm === isAdmin;
  const name = [author.firstName, author.lastName].filter(Boolean).join(' ') || (fromFirm ? firm.name : 'Client');
  return (
    <li data-ours={ours || undefined}>
      <p className={classes.byline}>
        <strong>{mine && !isAdmin ? 'You' : name}</strong>
        <time dateTime={createdAt}>{formatDateTime(createdAt)}</time>
        {ours && <span>{readAt ? 'Read' : 'Sent'}</span>}
      </p>
      <p className={classes.text}>{body}</p>
    </li>
  );
}

/** A message that this device has, and the server's thread does not show yet. */
export function DeviceLine({ message }: { message: MessageAction }): ReactNode {
  const online = useOnline();
  const { details, state, problem, doneAt, attempted } = message;
  if (doneAt) {
    const sent = {
      id: message.id,
      createdAt: new Date(doneAt).toISOString(),
      readAt: null,
      fromFirm: false,
      mine: true,
      unread: false,
    };
    return <SentLine message={{ ...details, ...sent, author: { firstName: null, lastName: null } }} />;
  }

  async function remove(): Promise<void> {
    await discard(message, messageKind);
    if (attempted)
      toast.waiting('Discarded on this device', 'It may already have reached us. If so, we will tell you.');
  }

  const refused = state === 'refused';
  return (
    <li data-ours data-unsent>
      <p className={classes.byline}>
        <strong>You</strong>
        {refused ? <Status tone="error">Not sent: {problem?.message}</Status> : <WaitingStatus action={message} />}
      </p>
      <p className={classes.text}>{details.body}</p>
      {(problem || !online) && (
        <Group gap={4} justify="end">
          {refused && (
            <Button variant="subtle" onClick={() => retry(message)}>
              Try again
            </Button>
          )}
          <Button variant="subtle" color="error" onClick={remove}>
            Discard
          </Button>
        </Group>
      )}
    </li>
  );
}
