import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { AllSessionsEndDocument } from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { ConfirmPassword } from '../../ui/portal/confirm-password';
import { Dialog } from '../../ui/portal/dialog';
import { Panels } from '../../ui/portal/panel';
import { toast } from '../../ui/portal/toast';
import { SecurityEvents } from './security-events';
import { SecuritySummary } from './security-summary';

export function SecurityPanel(): ReactNode {
  const endAll = useAction(AllSessionsEndDocument);
  const [asking, setAsking] = useState(false);

  function done(): void {
    setAsking(false);
    toast.success('Sessions ended', 'Everyone else has to sign in again.');
  }

  return (
    <Panels>
      <SecuritySummary />
      <SecurityEvents
        actions={
          <Button variant="outline" color="error" onClick={() => setAsking(true)}>
            End every session
          </Button>
        }
      />
      {asking && (
        <Dialog title="End every session?" onClose={() => setAsking(false)}>
          <ConfirmPassword destructive button="End now" send={(input) => endAll.run({ input })} onDone={done}>
            Every client and member of staff is signed out, on every device but this one. Files waiting to be sent are
            kept.
          </ConfirmPassword>
        </Dialog>
      )}
    </Panels>
  );
}
