import { Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { EDIT_CONFLICT } from '#common/edits';
import type { Action } from '../../lib/outbox/action';
import { discard, dismiss, retry } from '../../lib/outbox/commands';
import { countByKind, type Kind, kindOf } from '../../lib/outbox/kind';
import { removeAction } from '../../lib/outbox/store';
import { useDeviceOutbox, useOutbox } from '../../lib/outbox/use-outbox';
import { useViewer } from '../../lib/session/use-session';
import { Notice } from '../../ui/portal/notice';
import { kinds } from '../outbox-kinds';
import classes from './shell.module.css';

function noticeFor(action: Action, kind: Kind | undefined, address: string): ReactNode {
  const { id, state, problem, arrivedAnyway, dismissed } = action;
  if (!kind?.describe) return null;
  const { title, words, path, inPlace } = kind.describe(action);
  const quoted = words && <blockquote className={classes.words}>{words}</blockquote>;

  if (arrivedAnyway && !dismissed) {
    const ok = (
      <Button variant="outline" onClick={() => dismiss(action)}>
        OK
      </Button>
    );
    return (
      <Notice key={id} tone="waiting" title={`${title} had already reached us`} action={ok}>
        It arrived before you discarded it, so we have it. {quoted}
      </Notice>
    );
  }
  if (state !== 'refused' || kind.hasOwnList || (inPlace && address === path)) return null;
  const buttons = (
    <Group gap={8}>
      {address !== path && (
        <Button variant="outline" px={12} component={Link} to={path}>
          View
        </Button>
      )}
      {problem?.code !== EDIT_CONFLICT && (
        <Button variant="outline" px={12} onClick={() => retry(action)}>
          {problem?.code === 'NEEDS_UNMET' ? 'Send anyway' : 'Try again'}
        </Button>
      )}
      <Button variant="subtle" color="error" px={12} onClick={() => discard(action, kind)}>
        Discard
      </Button>
    </Group>
  );
  return (
    <Notice key={id} tone="error" title={`${title} did not go through`} action={buttons}>
      {problem?.message} {quoted}
    </Notice>
  );
}

/** What this person kept at signing out, if their key has failed to open it. */
function useUnopenedNotice(): ReactNode {
  const { id } = useViewer();
  const unopened = useDeviceOutbox().encrypted.filter(({ ownerId, unsent }) => ownerId === id && unsent);
  const { count, text } = countByKind(unopened, kinds);
  const remove = (
    <Button variant="subtle" color="error" onClick={() => unopened.forEach((record) => removeAction(record.id))}>
      Discard
    </Button>
  );
  return (
    count > 0 && (
      <Notice key="unopened" tone="error" title={`${text} that you kept here could not be opened`} action={remove}>
        Close the app and open it again. If this notice stays, please send {count === 1 ? 'it' : 'them'} afresh.
      </Notice>
    )
  );
}

/** Several would fill a phone's screen on every tab, so they fold into one. */
function Refusals({ notices }: { notices: ReactNode[] }): ReactNode {
  const [open, setOpen] = useState(false);
  if (notices.length < 2) return notices;
  const toggle = (
    <Button variant="outline" aria-expanded={open} onClick={() => setOpen(!open)}>
      {open ? 'Hide them' : 'Show them'}
    </Button>
  );
  return (
    <>
      <Notice tone="error" title={`${notices.length} things did not go through`} action={toggle}>
        They are kept on this device until you decide.
      </Notice>
      {open && notices}
    </>
  );
}

/** On every tab, what the outbox has to tell its owner. Each notice stays until they deal with it. */
export function OutboxNotices(): ReactNode {
  const { pathname, search } = useLocation();
  const [actions, unopened] = [useOutbox(), useUnopenedNotice()];
  const noticesFor = (some: Action[]): ReactNode[] =>
    some.map((action) => noticeFor(action, kindOf(action, kinds), pathname + search)).filter(Boolean);
  const refusals = noticesFor(actions.filter(({ state }) => state === 'refused'));
  const arrivals = noticesFor(actions.filter(({ state }) => state === 'done'));
  return (
    (unopened || refusals.length + arrivals.length > 0) && (
      <Stack gap={8} mb={24}>
        {unopened}
        {arrivals}
        <Refusals key={pathname + search} notices={refusals} />
      </Stack>
    )
  );
}
