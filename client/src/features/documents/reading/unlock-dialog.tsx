import { PasswordInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { type FileSummaryFragment, FileUnlockDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useOnline } from '../../../lib/connection';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';

/** Not in the outbox, which would have to keep the password on the device. */
export function UnlockDialog({ file, onClose }: { file: FileSummaryFragment; onClose: () => void }): ReactNode {
  const unlock = useAction(FileUnlockDocument);
  const online = useOnline();
  const form = useForm({
    initialValues: { password: '' },
    validate: { password: (typed) => !typed && 'Enter its password.' },
  });
  async function submit({ password }: { password: string }): Promise<Failure | void> {
    const outcome = await unlock.run({ input: { id: file.id, password } });
    if (!outcome.ok) return outcome;
    toast.success('File opened', 'An open copy is now with the original.');
    onClose();
  }
  return (
    <Dialog title={file.name} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        {!online && (
          <Notice tone="waiting">This needs a connection, since the password is not kept on this device.</Notice>
        )}
        <PasswordInput
          label="The file’s password"
          description="Whoever issued the file chose it. We use it once to make an open copy, and do not keep it."
          autoComplete="off"
          data-autofocus
          {...form.getInputProps('password')}
        />
        <DialogButtons confirm="Open the file" busy={unlock.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
