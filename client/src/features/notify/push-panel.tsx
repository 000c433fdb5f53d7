import { Button, Group } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { PushKeyDocument, PushSubscribeDocument, PushUnsubscribeDocument } from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { deviceStore } from '../../lib/idb/device-store';
import { isIos } from '../../lib/pwa/platform';
import { useViewer } from '../../lib/session/use-session';
import { Notice } from '../../ui/portal/notice';
import { Panel } from '../../ui/portal/panel';
import { Status } from '../../ui/portal/status';
import { canPush, hasOptedIn, subscribeDevice, unsubscribeDevice } from './subscription';

const INSTALL_FIRST = 'Install the app first: in Safari, tap Share, then Add to Home Screen. Then turn them on there.';
const BLOCKED = 'This browser has not allowed notifications. Allow them in its settings for this site, then try again.';
const UNREACHABLE = 'This browser could not reach its notification service. Check your connection and try again.';

function PushSwitch({ serverKey }: { serverKey: string }): ReactNode {
  const { id } = useViewer();
  const subscribe = useAction(PushSubscribeDocument);
  const unsubscribe = useAction(PushUnsubscribeDocument);
  const [on, setOn] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => void hasOptedIn(id).then(setOn), [id]);

  async function turnOn(): Promise<string | void> {
    // Before any other wait, because Safari asks only in direct answer to a tap.
    if ((await Notification.requestPermission()) !== 'granted') return BLOCKED;
    const outcome = await subscribe.run({ input: await subscribeDevice(serverKey) });
    if (!outcome.ok) return outcome.message;
    await deviceStore.set('pushOwner', id);
  }

  // Either half is enough to stop them.
  const turnOff = async (): Promise<undefined> =>
    void (await Promise.allSettled([unsubscribeDevice(), unsubscribe.run({})]));

  async function toggle(): Promise<void> {
    setBusy(true);
    setProblem((await (on ? turnOff() : turnOn()).catch(() => UNREACHABLE)) ?? undefined);
    setOn(await hasOptedIn(id));
    setBusy(false);
  }

  return (
    <>
      {problem && <Notice tone="error">{problem}</Notice>}
      <Group justify="space-between">
        <Status tone={on ? 'success' : 'neutral'}>{on ? 'On for this device' : 'Off for this device'}</Status>
        <Button variant="outline" loading={busy} onClick={toggle}>
          {on ? 'Turn off' : 'Turn on'}
        </Button>
      </Group>
    </>
  );
}

export function PushPanel(): ReactNode {
  const { isAdmin } = useViewer();
  const serverKey = useLiveQuery(PushKeyDocument, {}).data?.pushKey;
  if (!serverKey) return null;
  const about = isAdmin ? 'messages and finished requests' : 'reminders, requests, messages and files from us';
  return (
    <Panel
      title="Notifications"
      description={`Hear at once about ${about}. They show no details, and stop when you sign out.`}
    >
      {canPush() ? (
        <PushSwitch serverKey={serverKey} />
      ) : (
        <Notice tone="neutral">
          {isIos() ? INSTALL_FIRST : 'This browser cannot show notifications. You still get email.'}
        </Notice>
      )}
    </Panel>
  );
}
