import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { FileSummaryFragment } from '../../../gql/graphql';
import type { Failure } from '../../../lib/apollo/use-action';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';
import { FilingFields } from './filing-fields';
import { DeleteDialog } from './reason-dialogs';
import { useFiling } from './use-filing';

export function FilingDialog({ file, onClose }: { file: FileSummaryFragment; onClose: () => void }): ReactNode {
  const { form, busy, save, discard } = useFiling(file);
  const [deleting, setDeleting] = useState(false);
  async function submit(): Promise<Failure | void> {
    const [isChanged, isMoved] = [form.isDirty(), form.values.clientId !== file.clientId];
    const failure = isChanged && (await save(false));
    if (failure) return failure;
    if (isChanged) toast.success(isMoved ? 'File moved' : 'File saved');
    onClose();
  }
  function cancel(): void {
    discard();
    onClose();
  }
  if (deleting) return <DeleteDialog file={file} onDone={cancel} onClose={() => setDeleting(false)} />;
  return (
    <Dialog title="Rename or refile" onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <FilingFields file={file} form={form} />
        <Group justify="space-between" gap={8}>
          <Button variant="subtle" color="error" onClick={() => setDeleting(true)}>
            Delete…
          </Button>
          <DialogButtons confirm="Save" busy={busy} onClose={cancel} />
        </Group>
      </Form>
    </Dialog>
  );
}
