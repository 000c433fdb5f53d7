import { Select, Text, Textarea } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import {
  type ChatAnswerDetailsFragment as Answer,
  ChatQuestionAttachDocument,
  type ChatQuestionDetailsFragment as Question,
} from '../../../../gql/graphql';
import { type Failure, useAction } from '../../../../lib/apollo/use-action';
import { Dialog } from '../../../../ui/portal/dialog';
import { DialogButtons } from '../../../../ui/portal/dialog-buttons';
import { Form } from '../../../../ui/portal/form';
import { toast } from '../../../../ui/portal/toast';
import { filled } from './filled';

interface Props {
  question: Question;
  answers: Answer[];
  onClose: () => void;
}

export function AttachDialog({ question, answers, onClose }: Props): ReactNode {
  const attach = useAction(ChatQuestionAttachDocument);
  const form = useForm({
    initialValues: { wording: question.wording, answerId: question.likelyAnswerId ?? '' },
    validate: { wording: isNotEmpty('The wording is required.'), answerId: isNotEmpty('Choose an answer.') },
  });
  const chosen = answers.find(({ id }) => id === form.values.answerId);

  async function submit(values: typeof form.values): Promise<Failure | void> {
    const outcome = await attach.run({ input: { id: question.id, ...values } });
    if (!outcome.ok) return outcome;
    toast.success('Wording attached');
    onClose();
  }

  return (
    <Dialog title="Attach to an answer" onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <Textarea
          label="The visitor’s wording"
          description="Take out names and anything personal, since the audit log keeps it."
          required
          rows={2}
          {...form.getInputProps('wording')}
        />
        <Select
          label="Answer"
          description={question.likelyAnswerId && 'It starts on the assistant’s guess. Check it.'}
          required
          searchable
          allowDeselect={false}
          nothingFoundMessage="No answer matches"
          data={answers.flatMap(({ id, question: label, status }) =>
            status === 'On' ? { value: id, label: filled(label) } : [],
          )}
          {...form.getInputProps('answerId')}
        />
        {chosen && <Text size="sm">{filled(chosen.text)}</Text>}
        <DialogButtons confirm="Attach" busy={attach.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
