import { Button, Group, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { FileDeleteDocument, FileSendBackDocument, type FileSummaryFragment } from '../../../gql/graphql';
import { type Failure, type Outcome, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { Dialog } from '../../../ui/portal/dialog';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';

interface Props {
  file: FileSummaryFragment;
  onDone: () => void;
  onClose: () => void;
}

interface ReasonDialogProps extends Props {
  title: string;
  label: string;
  description: string;
  confirm: string;
  destructive?: boolean;
  done: string;
  run: (text: string) => Promise<Outcome<unknown>>;
}

function ReasonDialog({
  file,
  title,
  label,
  description,
  confirm,
  destructive,
  done,
  run,
  onDone,
  onClose,
}: ReasonDialogProps): ReactNode {
  const [form, draft] = useDraftForm(`${confirm} ${file.id}`, {
    initialValues: { text: '' },
    validate: { text: (text) => !text.trim() && 'Please say why.' },
  });
  async function submit({ text }: { text: string }): Promise<Failure | void> {
    const outcome = await run(text);
    if (!outcome.ok) return outcome;
    draft.discard();
    toast.success(done);
    onDone();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <p>“{file.name}”</p>
        <Textarea
          label={label}
          description={description}
          rows={3}
          data-autofocus
          onKeyDown={(event) =>
            event.key === 'Enter' && (event.ctrlKey || event.metaKey) && event.currentTarget.form?.requestSubmit()
          }
          {...form.getInputProps('text')}
        />
        <Group justify="end" gap={8}>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" color={destructive ? 'error' : undefined} loading={form.submitting}>
            {confirm}
          </Button>
        </Group>
      </Form>
    </Dialog>
  );
}

export function DeleteDialog(props: Props): ReactNode {
  const { run } = useAction(FileDeleteDocument);
  return (
    <ReasonDialog
      {...props}
      destructive
      title="Delete this file?"
      label="Reason"
      description="The file is erased for good. The reason stays in the client’s history, which only staff see."
      confirm="Delete"
      done="File deleted"
      run={(reason) => run({ input: { id: props.file.id, reason } })}
    />
  );
}

export function SendBackDialog(props: Props): ReactNode {
  const { run } = useAction(FileSendBackDocument);
  // The note is written for this client, whoever's the file is by the time that it is sent.
  const [clientId] = useState(props.file.clientId);
  return (
    <ReasonDialog
      {...props}
      title="Send this file back"
      label="What should the client do?"
      description={`It goes ${props.file.requestItemIds.length > 0 ? 'on their checklist' : 'as a message'}. Ctrl+Enter sends.`}
      confirm="Send to the client"
      done="File sent back"
      run={(note) => run({ input: { id: props.file.id, clientId, note } })}
    />
  );
}
