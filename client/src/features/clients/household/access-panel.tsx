import { Button, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import { type ReactNode, useId, useState } from 'react';
import { besideName, displayName, withStop } from '#common/text';
import { emailChangeSchema } from '#common/validation/account';
import { normaliseEmail } from '#common/validation/fields';
import {
  ClientAccessGrantDocument,
  ClientAccessRevokeDocument,
  type PersonFragment,
  type WholeClientFragment,
} from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Detail } from '../../../ui/portal/detail';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { EMAIL_FIELD } from '../../../ui/portal/fields';
import { Form } from '../../../ui/portal/form';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { toast } from '../../../ui/portal/toast';
import { StatusOf } from '../client-status';
import { useInvitationToast } from '../use-invitation-toast';

export interface ClientDialogProps {
  client: WholeClientFragment;
  onClose: () => void;
}

function GrantDialog({ client: { id, account, household, logins }, onClose }: ClientDialogProps): ReactNode {
  const grant = useAction(ClientAccessGrantDocument);
  const announce = useInvitationToast();
  const listId = useId();
  const form = useForm({ initialValues: { email: '' }, validate: schemaResolver(emailChangeSchema, { sync: true }) });
  const has = (email: string): boolean => logins.some((login) => login.account.email === email);
  const nearby = new Set([
    account.email,
    ...household.flatMap((member) => member.logins.map((login) => login.account.email)),
  ]);

  async function save(values: typeof form.values): Promise<Failure | void> {
    const email = normaliseEmail(values.email);
    if (has(email)) return form.setFieldError('email', 'This address has access already.');
    const outcome = await grant.run({ input: { clientId: id, email } });
    if (!outcome.ok) return outcome;
    announce(outcome.payload.client?.logins.find((login) => login.account.email === email));
    onClose();
  }

  return (
    <Dialog title="Give Access" onClose={onClose}>
      <p>
        Whoever reads this address will see all of the documents, messages and invoices of{' '}
        {withStop(displayName(account))} Ask the client first. An address with no login is mailed an invitation.
      </p>
      <Form form={form} onSubmit={save}>
        <TextInput
          {...EMAIL_FIELD}
          label="Email"
          list={listId}
          autoComplete="off"
          data-autofocus
          {...form.getInputProps('email')}
        />
        <datalist id={listId}>
          {[...nearby].map((email) => email && !has(email) && <option key={email}>{email}</option>)}
        </datalist>
        <DialogButtons confirm="Give Access" busy={grant.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

function RevokeDialog({ client, login, onClose }: ClientDialogProps & { login: PersonFragment }): ReactNode {
  const revoke = useAction(ClientAccessRevokeDocument);
  async function confirm(): Promise<void> {
    const outcome = await revoke.run({ input: { clientId: client.id, email: login.email } });
    if (outcome.ok) toast.success('Access ended');
    else toast.error('Could not end the access', outcome.message);
    onClose();
  }
  return (
    <ConfirmDialog
      title={`End the access of ${login.email}?`}
      confirm="End access"
      busy={revoke.busy}
      onConfirm={confirm}
      onClose={onClose}
    >
      They stop seeing {displayName(client.account)} at once, and get no more mail about them. What their phone keeps
      for offline use is erased when it next connects.
      {login.email === client.account.email && ' It also stops being this client’s email, so invoices need another.'}
    </ConfirmDialog>
  );
}

export function AccessPanel({ client }: { client: WholeClientFragment }): ReactNode {
  const [task, setTask] = useState<'grant' | PersonFragment>();
  const close = (): void => setTask(undefined);
  const give = client.status !== 'DEACTIVATED' && (
    <Button variant="outline" size="sm" onClick={() => setTask('grant')}>
      Give Access
    </Button>
  );
  return (
    <Panel
      title="Who Has Access"
      actions={give}
      description={client.logins.length === 0 && 'Nobody signs in for this client.'}
    >
      {client.logins.length > 0 && (
        <Rows label="Logins">
          {client.logins.map((login) => (
            <Row
              key={login.account.id}
              actions={
                <Button
                  variant="subtle"
                  size="sm"
                  color="error"
                  aria-label={`End access for ${login.account.email}`}
                  onClick={() => setTask(login.account)}
                >
                  End access
                </Button>
              }
            >
              <strong>{displayName(login.account)}</strong>
              <Detail>{besideName(login.account, 'email')}</Detail>
              <StatusOf client={login} />
            </Row>
          ))}
        </Rows>
      )}
      {task === 'grant' && <GrantDialog client={client} onClose={close} />}
      {typeof task === 'object' && <RevokeDialog client={client} login={task} onClose={close} />}
    </Panel>
  );
}
