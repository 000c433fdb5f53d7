import { Checkbox, Textarea, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { type AnswerFields, answerLabels, answerSchema } from '#common/chat/answer-fields';
import {
  type ChatAnswerDetailsFragment as Answer,
  ChatAnswerSaveDocument,
  type ChatQuestionDetailsFragment as Question,
} from '../../../../gql/graphql';
import { type Failure, useAction } from '../../../../lib/apollo/use-action';
import { useEdit } from '../../../../lib/use-edit';
import { uuid } from '../../../../lib/uuid';
import { Dialog } from '../../../../ui/portal/dialog';
import { DialogButtons } from '../../../../ui/portal/dialog-buttons';
import { Form } from '../../../../ui/portal/form';
import { Notice } from '../../../../ui/portal/notice';
import { toast } from '../../../../ui/portal/toast';
import { details, filled } from './filled';

export function newAnswer(question = ''): Answer {
  const flags = { isShipped: false, isEdited: false, isReferral: false };
  return { id: uuid(), question, text: '', link: '', wordings: '', status: 'On', ...flags };
}

const fieldsOf = ({ question, text, link, wordings, status }: AnswerFields): AnswerFields => ({
  question,
  text,
  link,
  wordings,
  status,
});

interface Props {
  answer: Answer;
  isNew: boolean;
  /** The unanswered question that it is written for. */
  question?: Question;
  onClose: () => void;
}

export function AnswerDialog({ answer, isNew, question, onClose }: Props): ReactNode {
  const save = useAction(ChatAnswerSaveDocument);
  const form = useForm({ initialValues: fieldsOf(answer), validate: schemaResolver(answerSchema, { sync: true }) });
  const seen = useEdit(form, fieldsOf(answer), answerLabels);
  const { text, status } = form.values;

  async function submit(values: AnswerFields): Promise<Failure | void> {
    const input = { id: answer.id, ...values, was: isNew ? null : seen(), answersQuestionId: question?.id };
    const outcome = await save.run({ input });
    if (!outcome.ok) return outcome;
    toast.success('Answer saved');
    onClose();
  }

  return (
    <Dialog large title={isNew ? 'New answer' : 'Edit answer'} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <TextInput
          label={answerLabels.question}
          description="Other visitors see this as a question to tap, so leave out anything personal."
          required
          autoComplete="off"
          data-autofocus
          {...form.getInputProps('question')}
        />
        <Textarea
          label={answerLabels.text}
          description={`Write it to be true on its own, with any conditions. These are filled in for you: ${Array.from(details().keys(), (name) => `{${name}}`).join(' ')}`}
          required
          rows={5}
          {...form.getInputProps('text')}
        />
        {filled(text) !== text && (
          <Notice tone="neutral" title="A visitor reads">
            <span style={{ whiteSpace: 'pre-line' }}>{filled(text)}</span>
          </Notice>
        )}
        <TextInput
          label={answerLabels.link}
          description="Linked after the answer, such as /pricing."
          autoComplete="off"
          {...form.getInputProps('link')}
        />
        <Textarea
          label={answerLabels.wordings}
          description={`One on each line. ${answer.isShipped ? 'These add to the many that it already knows.' : 'The more you give, the more often it is recognised.'}`}
          rows={4}
          {...form.getInputProps('wordings')}
        />
        <Checkbox
          label="Give this answer"
          description="Turned off, its questions are referred to a person."
          checked={status === 'On'}
          error={form.errors.status}
          onChange={({ currentTarget }) => form.setFieldValue('status', currentTarget.checked ? 'On' : 'Off')}
        />
        <DialogButtons confirm="Save Answer" busy={save.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
