import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { plural } from '#common/text';
import { formatDateTime } from '#common/time';
import {
  type ChatAnswerDetailsFragment as Answer,
  type ChatQuestionDetailsFragment as Question,
  ChatQuestionDismissDocument,
} from '../../../../gql/graphql';
import { useAction } from '../../../../lib/apollo/use-action';
import { type Column, DataTable } from '../../../../ui/portal/data-table';
import { Detail } from '../../../../ui/portal/detail';
import { EmptyState } from '../../../../ui/portal/empty-state';
import { Panel } from '../../../../ui/portal/panel';
import { toast } from '../../../../ui/portal/toast';
import { AnswerDialog, newAnswer } from './answer-dialog';
import { AttachDialog } from './attach-dialog';
import { filled } from './filled';

const SHOWN_AT_FIRST = 8;

export function QuestionList({ questions, answers }: { questions: Question[]; answers: Answer[] }): ReactNode {
  const [attaching, setAttaching] = useState<Question>();
  const [writing, setWriting] = useState<{ question: Question; answer: Answer }>();
  const [showsAll, setShowsAll] = useState(false);
  const dismissal = useAction(ChatQuestionDismissDocument);

  async function dismiss({ id }: Question): Promise<void> {
    const outcome = await dismissal.run({ input: { id } });
    if (!outcome.ok) toast.error('Could not dismiss the question', outcome.message);
  }

  const actions: [label: string, act: (question: Question) => unknown][] = [
    ['Attach', setAttaching],
    ['Write Answer', (question) => setWriting({ question, answer: newAnswer(question.wording) })],
    ['Dismiss', dismiss],
  ];
  const columns: Column<Question>[] = [
    {
      heading: 'Question',
      cell: ({ wording, likelyAnswerId }) => {
        const likely = answers.find(({ id }) => id === likelyAnswerId);
        return (
          <>
            {wording}
            <Detail>{likely && `Perhaps: ${filled(likely.question)}`}</Detail>
          </>
        );
      },
    },
    {
      heading: 'Asked',
      kind: 'date',
      cell: ({ chats, lastAskedAt }) => (
        <>
          In {plural(chats, 'chat')}
          <Detail>
            <span style={{ whiteSpace: 'nowrap' }}>{formatDateTime(lastAskedAt)}</span>
          </Detail>
        </>
      ),
    },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (row) =>
        actions.map(([label, act]) => (
          <Button
            key={label}
            variant="subtle"
            size="sm"
            aria-label={`${label}: ${row.wording}`}
            onClick={() => act(row)}
          >
            {label}
          </Button>
        )),
    },
  ];

  return (
    <Panel
      title="Unanswered Questions"
      description="What visitors asked in the last 90 days that the assistant could not answer. Attach the wording to an answer that it has, or write a new one."
    >
      {questions.length === 0 ? (
        <EmptyState title="No unanswered questions" />
      ) : (
        <DataTable
          label="Unanswered questions"
          columns={columns}
          rows={showsAll ? questions : questions.slice(0, SHOWN_AT_FIRST)}
        />
      )}
      {!showsAll && questions.length > SHOWN_AT_FIRST && (
        <Group>
          <Button variant="outline" onClick={() => setShowsAll(true)}>
            Show {questions.length - SHOWN_AT_FIRST} More
          </Button>
        </Group>
      )}
      {attaching && <AttachDialog question={attaching} answers={answers} onClose={() => setAttaching(undefined)} />}
      {writing && <AnswerDialog isNew {...writing} onClose={() => setWriting(undefined)} />}
    </Panel>
  );
}
