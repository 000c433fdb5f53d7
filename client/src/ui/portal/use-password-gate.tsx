import { type ReactNode, useState } from 'react';
import { PasswordConfirmDocument } from '../../gql/graphql';
import { type Outcome, useAction } from '../../lib/apollo/use-action';
import { ConfirmPassword } from './confirm-password';
import { Dialog } from './dialog';

type Guard = <Payload>(work: () => Promise<Outcome<Payload>>) => Promise<Outcome<Payload>>;

/** For work that the server does only after a recent password. It asks when told to, and tries again. Render the dialog outside any form. */
export function usePasswordGate(): [Guard, dialog: ReactNode] {
  const confirm = useAction(PasswordConfirmDocument);
  const [asking, setAsking] = useState<{ answer: (confirmed: boolean) => void }>();

  const guard: Guard = async (work) => {
    const outcome = await work();
    if (outcome.ok || outcome.problems[0]?.code !== 'PASSWORD_REQUIRED') return outcome;
    const confirmed = await new Promise<boolean>((answer) => setAsking({ answer }));
    setAsking(undefined);
    const message = 'Nothing was changed, since your password was not confirmed.';
    return confirmed ? work() : { ...outcome, message, problems: [{ code: 'PASSWORD_REQUIRED', message }] };
  };
  const dialog = asking && (
    <Dialog title="Confirm that it is you" onClose={() => asking.answer(false)}>
      <ConfirmPassword button="Confirm" send={(input) => confirm.run({ input })} onDone={() => asking.answer(true)}>
        This change needs your password. It will not be asked for again for 15 minutes.
      </ConfirmPassword>
    </Dialog>
  );
  return [guard, dialog];
}
