import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Link } from 'react-router';
import { plural } from '#common/text';
import {
  LaunchChecklistDocument,
  type LaunchItemFragment,
  LaunchRecheckDocument,
  type LaunchState,
  TestMailSendDocument,
} from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useViewer } from '../../lib/session/use-session';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Panel, Panels } from '../../ui/portal/panel';
import { Row, Rows } from '../../ui/portal/rows';
import { Status, type Tone } from '../../ui/portal/status';
import { toast } from '../../ui/portal/toast';
import classes from './launch.module.css';

const MOVING_MS = 2000;

const LOOKS: Record<LaunchState, { label: string; tone: Tone }> = {
  TO_DO: { label: 'To do', tone: 'error' },
  CONSIDER: { label: 'Optional', tone: 'waiting' },
  DONE: { label: 'Done', tone: 'success' },
};

function Item({ item: { state, title, details, path, howTo } }: { item: LaunchItemFragment }): ReactNode {
  return (
    <Row actions={<Status tone={LOOKS[state].tone}>{LOOKS[state].label}</Status>}>
      <strong>{title}</strong>
      <ul className={classes.details}>
        {details.map((detail) => (
          <li key={detail}>{detail}</li>
        ))}
      </ul>
      {path && (
        <Link className={classes.fix} to={path} aria-label={`Fix this: ${title}`}>
          Fix this
        </Link>
      )}
      {howTo && (
        <details className={classes.howTo}>
          <summary>How to fix this</summary>
          <p>{howTo}</p>
        </details>
      )}
    </Row>
  );
}

function Items({ label, items }: { label: string; items: LaunchItemFragment[] }): ReactNode {
  return (
    <Rows label={label}>
      {items.map((item) => (
        <Item key={item.title + item.details[0]} item={item} />
      ))}
    </Rows>
  );
}

export function LaunchPanel(): ReactNode {
  const { email } = useViewer();
  const query = useLiveQuery(LaunchChecklistDocument, {});
  const [recheck, send] = [useAction(LaunchRecheckDocument), useAction(TestMailSendDocument)];
  const { items = [], testMail } = query.data?.launchChecklist ?? {};
  const inState = (wanted: LaunchState): LaunchItemFragment[] => items.filter(({ state }) => state === wanted);
  const [toDo, optional, done] = [inState('TO_DO'), inState('CONSIDER'), inState('DONE')];
  const isMoving = testMail?.status === 'WAITING' && !testMail.lastError;
  const refresh = useEffectEvent(query.retry);
  useEffect(() => {
    const timer = isMoving ? setInterval(() => document.hidden || refresh(), MOVING_MS) : undefined;
    return () => clearInterval(timer);
  }, [isMoving]);

  async function checkAgain(): Promise<void> {
    const outcome = await recheck.run({});
    if (!outcome.ok) toast.error('Could not check again', outcome.message);
  }

  async function sendTest(): Promise<void> {
    const outcome = await send.run({});
    if (outcome.ok) toast.waiting('Test mail queued', `It is for ${email}. The checklist says when it has gone.`);
    else toast.error('No test mail was sent', outcome.message);
  }

  const buttons = (
    <>
      <Button variant="outline" loading={recheck.busy} onClick={checkAgain}>
        Check again
      </Button>
      <Button loading={send.busy} onClick={sendTest}>
        Send a test mail
      </Button>
    </>
  );
  const left = toDo.length > 0 ? `${plural(toDo.length, 'thing')} to do before clients arrive.` : undefined;
  return (
    <Panels>
      <Panel title="Launch Checklist" description={left} actions={buttons}>
        <Loaded query={query} what="the checklist">
          {() =>
            left ? (
              <Items label="To do" items={toDo} />
            ) : (
              <Notice tone="success" title="Ready for clients">
                Everything that the app can check is in order. It cannot judge your legal pages or the assistant’s
                answers, so read those yourself.
              </Notice>
            )
          }
        </Loaded>
      </Panel>
      {optional.length > 0 && (
        <Panel title="Worth Considering">
          <Items label="Worth considering" items={optional} />
        </Panel>
      )}
      {done.length > 0 && (
        <Panel title="Done">
          <Items label="Done" items={done} />
        </Panel>
      )}
    </Panels>
  );
}
