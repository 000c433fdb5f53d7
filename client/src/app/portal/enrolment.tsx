import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { AuthLayout } from '../../features/identity/sign-in/auth-layout';
import { TwoStepPanel } from '../../features/identity/two-step/two-step-panel';
import { signOut } from '../../lib/session/session';

export function Enrolment({ onProceed }: { onProceed: () => void }): ReactNode {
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
      <TwoStepPanel whenOn={<Button onClick={onProceed}>Continue to the portal</Button>} />
    </AuthLayout>
  );
}
