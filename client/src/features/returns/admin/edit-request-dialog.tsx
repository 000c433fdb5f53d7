import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { requestLabels } from '#common/validation/request';
import { type ChecklistFragment, type RequestDetailsInput, RequestUpdateDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useEdit } from '../../../lib/use-edit';
import { Dialog } from '../../../ui/portal/dialog';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { toDrafts, toInputs } from './items-editor';
import { RequestFields, type RequestValues, useRequestForm } from './request-fields';

const toInput = (values: RequestValues): RequestDetailsInput => ({ ...values, items: toInputs(values.items) });

export function EditRequestDialog({
  request,
  onClose,
}: {
  request: ChecklistFragment;
  onClose: () => void;
}): ReactNode {
  const { id, title, dueOn, note, items } = request;
  const update = useAction(RequestUpdateDocument);
  const stored = { title, dueOn, note: note ?? '', items: toDrafts(items) };
  const [form, draft] = useRequestForm(`request ${id}`, stored);
  const was = useEdit(form, stored, requestLabels);

  async function save(values: RequestValues): Promise<Failure | void> {
    const outcome = await update.run({ input: { id, ...toInput(values), was: toInput(was()) } });
    if (!outcome.ok) return outcome;
    draft.discard();
    onClose();
  }

  return (
    <Dialog large title="Edit request" onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <DraftNotice draft={draft} />
        <RequestFields form={form} />
        <Group gap={8}>
          <Text size="sm" c="dimmed" flex="1 1 240px">
            The client is told of a new item or a new date. An accepted item that you reword is asked for again. A
            removed item’s files stay among their files.
          </Text>
          <Button type="submit" loading={update.busy}>
            Save Changes
          </Button>
        </Group>
      </Form>
    </Dialog>
  );
}
