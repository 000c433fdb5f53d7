import { Button, NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { foldForSearch, searchWords } from '#common/text';
import { ChatAnswerDeleteDocument, type ChatAnswerDetailsFragment as Answer } from '../../../../gql/graphql';
import { useAction } from '../../../../lib/apollo/use-action';
import { useParam } from '../../../../lib/use-param';
import { ConfirmDialog } from '../../../../ui/portal/confirm-dialog';
import { type Column, DataTable } from '../../../../ui/portal/data-table';
import { TextButton } from '../../../../ui/portal/detail';
import { EmptyState } from '../../../../ui/portal/empty-state';
import { Pager, usePaging } from '../../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../../ui/portal/panel';
import { SearchBox } from '../../../../ui/portal/search-box';
import { Status, type Tone } from '../../../../ui/portal/status';
import { toast } from '../../../../ui/portal/toast';
import { AnswerDialog, newAnswer } from './answer-dialog';
import { filled } from './filled';

const PAGE = 20;
const TONES = {
  Standard: 'neutral',
  Edited: 'active',
  Yours: 'success',
  'Refers on': 'waiting',
  Off: 'error',
} satisfies Record<string, Tone>;

function kindOf({ status, isShipped, isEdited, isReferral }: Answer): keyof typeof TONES {
  if (status === 'Off') return 'Off';
  if (!isShipped) return 'Yours';
  if (isReferral) return 'Refers on';
  return isEdited ? 'Edited' : 'Standard';
}

const undoVerb = ({ isShipped }: Answer): string => (isShipped ? 'Restore' : 'Delete');

function UndoDialog({ answer, onClose }: { answer: Answer; onClose: () => void }): ReactNode {
  const remove = useAction(ChatAnswerDeleteDocument);
  async function confirm(): Promise<void> {
    const outcome = await remove.run({ input: { id: answer.id } });
    if (!outcome.ok) toast.error('Could not change the answer', outcome.message);
    onClose();
  }
  return (
    <ConfirmDialog
      title={`${undoVerb(answer)} “${filled(answer.question)}”`}
      confirm={undoVerb(answer)}
      busy={remove.busy}
      onConfirm={confirm}
      onClose={onClose}
    >
      {answer.isShipped
        ? 'Your changes, and the wordings that you attached, give way to the standard answer.'
        : 'The assistant will no longer give this answer.'}
    </ConfirmDialog>
  );
}

export function AnswerList({ answers }: { answers: Answer[] }): ReactNode {
  const [search, setSearch] = useParam('search');
  const [kind, setKind] = useParam('status');
  const [editing, setEditing] = useState<Answer>();
  const [undoing, setUndoing] = useState<Answer>();
  const stored = answers.find(({ id }) => id === editing?.id);

  const found = answers.filter((answer) => {
    const text = foldForSearch(filled(`${answer.question} ${answer.text} ${answer.wordings}`));
    return (!kind || kindOf(answer) === kind) && searchWords(search).every((word) => text.includes(word));
  });
  const paging = usePaging({ search, kind }, PAGE);
  const end = (paging.cursors.length + 1) * PAGE;
  const nodes = found.slice(end - PAGE, end);
  const pageInfo = { hasNextPage: end < found.length, endCursor: String(end) };

  const columns: Column<Answer>[] = [
    {
      heading: 'Answer',
      cell: (row) => (
        <>
          <TextButton onClick={() => setEditing(row)}>{filled(row.question)}</TextButton>
          <Text size="sm" c="dimmed" lineClamp={2}>
            {filled(row.text)}
          </Text>
        </>
      ),
    },
    { heading: 'Status', kind: 'date', cell: (row) => <Status tone={TONES[kindOf(row)]}>{kindOf(row)}</Status> },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (row) =>
        row.isEdited && (
          <Button
            variant="subtle"
            size="sm"
            aria-label={`${undoVerb(row)} ${row.question}`}
            onClick={() => setUndoing(row)}
          >
            {undoVerb(row)}
          </Button>
        ),
    },
  ];

  const add = (
    <Button size="sm" onClick={() => setEditing(newAnswer())}>
      New Answer
    </Button>
  );
  return (
    <Panel
      title="Answers"
      description="Everything that the assistant can say. An upgrade keeps your changes."
      actions={add}
    >
      <FieldRow>
        <SearchBox label="Search answers" value={search} onChange={setSearch} />
        <NativeSelect
          aria-label="Status"
          data={[{ value: '', label: 'All answers' }, ...Object.keys(TONES)]}
          value={kind}
          onChange={(event) => setKind(event.currentTarget.value)}
        />
      </FieldRow>
      {nodes.length > 0 ? (
        <DataTable label="Answers" columns={columns} rows={nodes} />
      ) : (
        <EmptyState title="No answer matches" />
      )}
      <Pager paging={paging} page={{ nodes, totalCount: found.length, pageInfo }} />
      {editing && <AnswerDialog answer={stored ?? editing} isNew={!stored} onClose={() => setEditing(undefined)} />}
      {undoing && <UndoDialog answer={undoing} onClose={() => setUndoing(undefined)} />}
    </Panel>
  );
}
