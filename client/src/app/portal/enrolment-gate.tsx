import { type ReactNode, useState } from 'react';
import { reloadViewer } from '../../lib/session/session';
import { useViewer } from '../../lib/session/use-session';
import { onDemand } from '../../ui/portal/on-demand';

const Enrolment = onDemand(async () => (await import('./later-screens')).Enrolment);

/** Staff in production see only this until they have two-step sign-in. The server refuses them all else as well. */
export function EnrolmentGate({ children }: { children: ReactNode }): ReactNode {
  const { mustEnrol } = useViewer();
  // Kept until the person moves on, so that a refresh of the session cannot whisk their recovery codes away.
  const [enrolling, setEnrolling] = useState(mustEnrol);
  if (mustEnrol && !enrolling) setEnrolling(true);
  if (!enrolling) return children;

  async function proceed(): Promise<void> {
    await reloadViewer();
    setEnrolling(false);
  }

  return <Enrolment onProceed={proceed} />;
}
