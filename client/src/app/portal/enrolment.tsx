import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { AuthLayout } from '../../features/identity/sign-in/auth-layout';
import { TwoStepPanel } from '../../features/identity/two-step/two-step-panel';
import { reloadViewer, signOut } from '../../lib/session/session';
import { useViewer } from '../../lib/session/use-session';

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

  return (
    <AuthLayout
      title="Protect your account"
      lead="Staff can see every client’s documents, so set up two-step sign-in before you go on."
      footer={
        <Button variant="outline" onClick={signOut}>
          Sign Out
        </Button>
      }
    >
      <TwoStepPanel whenOn={<Button onClick={proceed}>Continue to the portal</Button>} />
    </AuthLayout>
  );
}
