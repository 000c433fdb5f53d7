import { type ReactNode, useState } from 'react';
import {
  AuthenticatorRemoveDocument,
  OwnTwoStepDocument,
  PasskeyRemoveDocument,
  RecoveryCodesRenewDocument,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { ConfirmPassword } from '../../../ui/portal/confirm-password';
import { Dialog } from '../../../ui/portal/dialog';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { Status } from '../../../ui/portal/status';
import { toast } from '../../../ui/portal/toast';
import { AuthenticatorDialog } from './authenticator-dialog';
import { MethodRows, type Task } from './method-rows';
import { PasskeyDialog } from './passkey-dialog';
import { RecoveryCodesDialog } from './recovery-codes-dialog';

/** `whenOn` is shown under the list once two-step sign-in is on. */
export function TwoStepPanel({ whenOn }: { whenOn?: ReactNode }): ReactNode {
  const query = useLiveQuery(OwnTwoStepDocument, {});
  const removeApp = useAction(AuthenticatorRemoveDocument);
  const removePasskey = useAction(PasskeyRemoveDocument);
  const renew = useAction(RecoveryCodesRenewDocument);
  const [task, setTask] = useState<Task>();
  const [codes, setCodes] = useState<string[] | null>(null);
  const enabled = query.data?.secondFactors.enabled;
  const close = (): void => setTask(undefined);

  function finish(recoveryCodes: string[] | null): void {
    close();
    setCodes(recoveryCodes);
    if (!recoveryCodes) toast.success('Two-step sign-in changed', 'You are signed out on every other device.');
  }

  return (
    <Panel
      title="Two-Step Sign-In"
      description="With two-step sign-in, someone who learns your password still cannot get in."
      actions={query.data && <Status tone={enabled ? 'success' : 'neutral'}>{enabled ? 'On' : 'Off'}</Status>}
    >
      <Loaded query={query} what="two-step sign-in">
        {({ secondFactors }) => <MethodRows methods={secondFactors} start={setTask} />}
      </Loaded>
      {enabled && whenOn}
      {task?.kind === 'add app' && <AuthenticatorDialog onAdded={finish} onClose={close} />}
      {task?.kind === 'add passkey' && <PasskeyDialog onAdded={finish} onClose={close} />}
      {task?.kind === 'renew codes' && (
        <Dialog title="Replace your recovery codes?" onClose={close}>
          <ConfirmPassword
            button="Make new codes"
            send={(input) => renew.run({ input })}
            onDone={(made) => finish(made.recoveryCodes)}
          >
            Your old codes stop working, and your other devices are signed out.
          </ConfirmPassword>
        </Dialog>
      )}
      {task?.kind === 'remove' && (
        <Dialog title={`Remove ${task.name}?`} onClose={close}>
          <ConfirmPassword
            destructive
            button="Remove"
            send={(input) =>
              task.passkeyId ? removePasskey.run({ input: { ...input, id: task.passkeyId } }) : removeApp.run({ input })
            }
            onDone={() => finish(null)}
          >
            It stops working, and your other devices are signed out.
          </ConfirmPassword>
        </Dialog>
      )}
      {codes && <RecoveryCodesDialog codes={codes} onClose={() => setCodes(null)} />}
    </Panel>
  );
}
