import { TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { dayOf } from '#common/time';
import {
  ClientHoldPlaceDocument,
  ClientHoldReleaseDocument,
  ClientKeepUntilSetDocument,
  type RetentionFragment,
} from '../../gql/graphql';
import { type Failure, useAction } from '../../lib/apollo/use-action';
import { useDraftForm } from '../../lib/drafts/use-draft';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import { Dialog } from '../../ui/portal/dialog';
import { DialogButtons } from '../../ui/portal/dialog-buttons';
import { Form } from '../../ui/portal/form';
import { toast } from '../../ui/portal/toast';

interface Props {
  retention: RetentionFragment;
  onClose: () => void;
}

export function KeepUntilDialog({ retention: { id, name, keepUntil }, onClose }: Props): ReactNode {
  const save = useAction(ClientKeepUntilSetDocument);
  const [today] = useState(() => dayOf(Date.now()));
  const [was, setWas] = useState(keepUntil);
  const form = useForm({
    initialValues: { keepUntil: keepUntil ?? '' },
    validate: { keepUntil: (day) => (/^\d{4}-\d\d-\d\d$/.test(day) ? null : 'Choose a day.') },
  });
  async function submit(values: { keepUntil: string }): Promise<Failure | void> {
    const outcome = await save.run({ input: { clientId: id, was, ...values } });
    // They have now been told what a colleague chose, so saving again means it.
    if (!outcome.ok && outcome.problems.length > 0 && !outcome.problems[0]?.field) setWas(null);
    if (!outcome.ok) return outcome;
    toast.success('Date saved');
    onClose();
  }
  return (
    <Dialog title={`How long to keep ${name}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <TextInput
          type="date"
          label="Keep until"
          description="From this day they are listed for an owner to review. Nothing is erased by itself."
          min={today}
          data-autofocus
          {...form.getInputProps('keepUntil')}
        />
        <DialogButtons confirm="Save" busy={save.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function HoldDialog({ retention: { id, name }, onClose }: Props): ReactNode {
  const place = useAction(ClientHoldPlaceDocument);
  const [form, draft] = useDraftForm(`hold ${id}`, {
    initialValues: { reason: '' },
    validate: { reason: isNotEmpty('Say why, for whoever comes to release it.') },
  });
  function leave(): void {
    draft.discard();
    onClose();
  }
  async function submit({ reason }: { reason: string }): Promise<Failure | void> {
    const outcome = await place.run({ input: { clientId: id, reason } });
    if (!outcome.ok) return outcome;
    toast.success('Legal hold placed');
    leave();
  }
  return (
    <Dialog title={`Place a legal hold on ${name}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <p>
          Until an owner releases it, their records cannot be erased, and they cannot withdraw a file. They are not
          told.
        </p>
        <TextInput
          label="Reason"
          description="Such as an audit or a lawsuit."
          data-autofocus
          {...form.getInputProps('reason')}
        />
        <DialogButtons confirm="Place hold" busy={place.busy} onClose={leave} />
      </Form>
    </Dialog>
  );
}

export function ReleaseDialog({ retention: { id, name, holdReason }, onClose }: Props): ReactNode {
  const release = useAction(ClientHoldReleaseDocument);
  const [was] = useState(holdReason);
  async function confirm(): Promise<void> {
    const outcome = await release.run({ input: { clientId: id, was } });
    if (outcome.ok) toast.success('Legal hold released');
    else toast.error('The hold stays', outcome.message);
    onClose();
  }
  return (
    <ConfirmDialog
      title={`Release the hold on ${name}?`}
      confirm="Release hold"
      destructive={false}
      busy={release.busy}
      onConfirm={confirm}
      onClose={onClose}
    >
      It was placed for: {was}
    </ConfirmDialog>
  );
}
