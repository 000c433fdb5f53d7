import { Button, Group } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { clientKindLabels } from '#common/clients';
import { displayName, listed, withStop } from '#common/text';
import {
  ClientMergeDocument,
  ClientRecordDocument,
  HouseholdJoinDocument,
  type WholeClientFragment,
} from '../../../gql/graphql';
import { type Failure, type Outcome, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { useMay } from '../../../lib/session/use-session';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { Detail } from '../../../ui/portal/detail';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { toast } from '../../../ui/portal/toast';
import type { ClientDialogProps } from './access-panel';
import { SplitDialog } from './split-dialog';

interface PairDialogProps extends ClientDialogProps {
  title: string;
  label: string;
  confirm: string;
  run: (otherId: string) => Promise<Outcome<unknown>>;
  done: string;
  /** What going ahead will do, once the other client is known. */
  children: (other?: WholeClientFragment) => ReactNode;
}

/** Does something with this client and one more. */
function PairDialog({ client, title, label, confirm, run, done, children, onClose }: PairDialogProps): ReactNode {
  const form = useForm({
    initialValues: { id: '' },
    validate: { id: (id) => (id && id !== client.id ? null : 'Choose another client.') },
  });
  const { id } = form.values;
  const other = useLiveQuery(ClientRecordDocument, { id }, { skip: !id }).data?.client;
  async function save(): Promise<Failure | void> {
    const outcome = await run(id);
    if (!outcome.ok) return outcome;
    toast.success(done);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <ClientPicker
          label={label}
          placeholder="Search"
          value={id}
          error={form.errors.id}
          onChange={(chosen) => form.setFieldValue('id', chosen?.id ?? '')}
        />
        {children(other?.id === id && id !== client.id ? other : undefined)}
        <DialogButtons confirm={confirm} busy={form.submitting} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

function MergeWarning({ kept, duplicate }: { kept: WholeClientFragment; duplicate?: WholeClientFragment }): ReactNode {
  const emails = new Set([kept, duplicate].flatMap((each) => each?.logins.map(({ account }) => account.email) ?? []));
  return (
    <Notice tone="waiting" title="This cannot be undone">
      Everything of {duplicate ? displayName(duplicate.account) : 'the duplicate'} moves to {displayName(kept.account)},
      whose details are kept where the two differ.
      {duplicate && emails.size > 0 && ` ${listed([...emails])} will see all of it.`}
    </Notice>
  );
}

export function HouseholdPanel({ client }: { client: WholeClientFragment }): ReactNode {
  const { id, household } = client;
  const [join, merge] = [useAction(HouseholdJoinDocument), useAction(ClientMergeDocument)];
  const [task, setTask] = useState<'join' | 'split' | 'merge'>();
  const dialog = { client, onClose: () => setTask(undefined) };
  const mayChange = useMay('everyClient');
  const button = (name: typeof task, label: string): ReactNode => (
    <Button variant="outline" size="sm" onClick={() => setTask(name)}>
      {label}
    </Button>
  );
  return (
    <Panel title="Household" description="Clients who are handled together. Being in one gives nobody access.">
      {household.length > 0 && (
        <Rows label="Household">
          {household.map(({ id: memberId, account, kind, logins }) => (
            <Row key={memberId}>
              <Link to={adminPath('clients', { client: memberId, section: 'household' })}>{displayName(account)}</Link>
              <Detail>
                {clientKindLabels[kind]} · Access: {listed(logins.map((login) => login.account.email)) || 'nobody'}
              </Detail>
            </Row>
          ))}
        </Rows>
      )}
      {mayChange && (
        <Group gap={8}>
          {button('join', 'Add a member')}
          {household.length > 0 && button('split', 'Split')}
          {button('merge', 'Merge a duplicate')}
        </Group>
      )}
      {task === 'split' && <SplitDialog {...dialog} />}
      {task === 'join' && (
        <PairDialog
          {...dialog}
          title="Add to the household"
          label="Client"
          confirm="Add"
          done="Added to the household"
          run={(otherId) => join.run({ input: { clientIds: [id, otherId] } })}
        >
          {(other) =>
            other?.household[0] && (
              <p>
                They bring their own household:{' '}
                {withStop(listed(other.household.map(({ account }) => displayName(account))))}
              </p>
            )
          }
        </PairDialog>
      )}
      {task === 'merge' && (
        <PairDialog
          {...dialog}
          title="Merge a duplicate"
          label="The duplicate"
          confirm="Merge"
          done="Clients merged"
          run={(duplicateId) => merge.run({ input: { clientId: id, duplicateId } })}
        >
          {(other) => <MergeWarning kept={client} duplicate={other} />}
        </PairDialog>
      )}
    </Panel>
  );
}
