import { Button, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { allStages, isOpen, type Stage } from '#common/returns/stages';
import {
  ReturnAssignDocument,
  ReturnDatesSetDocument,
  type ReturnFilter,
  ReturnMoveDocument,
  type ReturnRowFragment,
  type ReturnSeenInput,
  type ReturnsOutcomeFragment,
} from '../../../gql/graphql';
import { type Failure, type Outcome, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { Notice } from '../../../ui/portal/notice';
import { FieldRow } from '../../../ui/portal/panel';
import { today } from '../request-status';
import { useStaffChoices, useTracker } from './use-choices';

/** Returns as they were seen when the dialog opened, or else all that a filter matches. */
export interface Target {
  rows?: ReturnRowFragment[];
  filter?: ReturnFilter;
  /** "12 returns", or one return's title. */
  words: string;
}

export interface ChangeProps {
  target: Target;
  /** The stage that a move offers first. */
  stage?: Stage;
  onDone: (outcome: Outcome<ReturnsOutcomeFragment>) => Failure | void;
  onClose: () => void;
}

export function selectionOf({ rows, filter }: Omit<Target, 'words'>): {
  returns?: ReturnSeenInput[];
  filter?: ReturnFilter;
} {
  const seen = rows?.map(({ id, stage, assignee, fileBy, payBy }) => ({
    id,
    stage,
    assigneeId: assignee?.id ?? 'none',
    fileBy,
    payBy,
  }));
  return seen ? { returns: seen } : { filter };
}

const onlyOne = ({ rows }: Target): ReturnRowFragment | undefined => (rows?.length === 1 ? rows[0] : undefined);

export function MoveDialog({ target, stage: offered, onDone, onClose }: ChangeProps): ReactNode {
  const [move, { nameOf }, one] = [useAction(ReturnMoveDocument), useTracker(), onlyOne(target)];
  const initialValues = {
    stage: offered ?? target.rows?.[0]?.stage ?? 'PREPARING',
    filedOn: today(),
    confirmation: '',
  };
  const [form, draft] = useDraftForm(`move ${one?.id} ${offered}`, { initialValues });
  const files = form.values.stage === 'FILED';
  const unsigned = (target.rows ?? []).filter(({ stage }) => stage === 'SIGNATURE').length;

  async function submit({ stage, filedOn, confirmation }: typeof initialValues): Promise<Failure | void> {
    const filing = files && { filedOn: filedOn || null, confirmation };
    const outcome = await move.run({ input: { ...selectionOf(target), stage, ...filing } });
    if (outcome.ok) draft.discard();
    return onDone(outcome);
  }

  return (
    <Dialog title={`Move ${target.words}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <NativeSelect
          label="Stage"
          data-autofocus={!files || undefined}
          data={allStages.map((value) => ({ value, label: nameOf(value) }))}
          {...form.getInputProps('stage')}
        />
        {files && (unsigned > 0 || target.filter?.stage === 'SIGNATURE') && (
          <Notice tone="waiting">
            {one ? 'It is' : `${unsigned || 'All'} of these ${unsigned === 1 ? 'is' : 'are'}`} still waiting for a
            signature. Make sure that you have the signed authorization.
          </Notice>
        )}
        {files && (
          <FieldRow>
            <TextInput label="Filing date" type="date" max={today()} {...form.getInputProps('filedOn')} />
            {one && (
              <TextInput
                label="Confirmation number"
                autoComplete="off"
                data-autofocus
                {...form.getInputProps('confirmation')}
              />
            )}
          </FieldRow>
        )}
        {!isOpen(form.values.stage) && (
          <p>Any checklist that is still open is closed, so that the client is not chased for it.</p>
        )}
        <DialogButtons confirm={files ? 'Record the filing' : 'Move'} busy={move.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function AssignDialog({ target, onDone, onClose }: ChangeProps): ReactNode {
  const [assign, staff] = [useAction(ReturnAssignDocument), useStaffChoices()];
  const form = useForm({ initialValues: { staffId: onlyOne(target)?.assignee?.id ?? '' } });
  const submit = async ({ staffId }: typeof form.values): Promise<Failure | void> =>
    onDone(await assign.run({ input: { ...selectionOf(target), staffId: staffId || null } }));
  return (
    <Dialog title={`Assign ${target.words}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <NativeSelect
          label="Assignee"
          data-autofocus
          data={[{ value: '', label: 'Nobody' }, ...staff]}
          {...form.getInputProps('staffId')}
        />
        <DialogButtons confirm="Assign" busy={assign.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function DatesDialog({ target, onDone, onClose }: ChangeProps): ReactNode {
  const [set, one] = [useAction(ReturnDatesSetDocument), onlyOne(target)];
  const [form, draft] = useDraftForm(`dates ${one?.id}`, { initialValues: { fileBy: '', payBy: '', reason: '' } });

  async function send(dates: object): Promise<Failure | void> {
    const outcome = await set.run({ input: { ...selectionOf(target), ...dates } });
    if (outcome.ok) draft.discard();
    return onDone(outcome);
  }

  async function restore(): Promise<void> {
    const failure = await send({ restore: true });
    if (failure) form.setFieldError('fileBy', failure.message);
  }

  return (
    <Dialog title={`Set the dates of ${target.words}`} onClose={onClose}>
      <Form
        form={form}
        onSubmit={({ fileBy, payBy, reason }) => send({ fileBy: fileBy || null, payBy: payBy || null, reason })}
      >
        <p>A date that you set stays, whatever changes on the client’s record. One left blank stays as it is.</p>
        <FieldRow>
          <TextInput label="File by" type="date" data-autofocus {...form.getInputProps('fileBy')} />
          {(!one || one.payBy) && <TextInput label="Pay by" type="date" {...form.getInputProps('payBy')} />}
        </FieldRow>
        <TextInput
          label="Reason"
          placeholder="Such as a CRA extension"
          autoComplete="off"
          {...form.getInputProps('reason')}
        />
        {(target.rows?.some((row) => row.fileByOverridden || row.payByOverridden) ?? true) && (
          <Button variant="subtle" disabled={set.busy} onClick={restore}>
            Go back to the computed dates
          </Button>
        )}
        <DialogButtons confirm="Set dates" busy={set.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
