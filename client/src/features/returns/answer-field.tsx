import { Button, Radio, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useRef, useState, useSyncExternalStore } from 'react';
import { answerInWords, optionsOf, readAnswer } from '#common/returns/questions';
import { SIN_REMOVED, withoutSins } from '#common/sin';
import type { ChecklistItemFragment } from '../../gql/graphql';
import { onDraftRemoved, readDraft, writeDraft } from '../../lib/drafts/draft-store';
import { useViewer } from '../../lib/session/use-session';
import { Status } from '../../ui/portal/status';
import { useSend } from '../../ui/portal/use-send';
import { questionKind } from './kinds';
import classes from './questions.module.css';

interface FieldProps {
  item: ChecklistItemFragment;
  /** Resolves to whether it was kept. */
  save: (answer: string | null) => Promise<boolean>;
}

function Options({ item, save }: FieldProps): ReactNode {
  // One that was sent back shows no choice, so that the same can be given again.
  const value = item.state === 'SENT_BACK' ? '' : (item.answer ?? '');
  return (
    <Radio.Group aria-label={item.label} value={value} onChange={save}>
      <div className={classes.options}>
        {optionsOf(item).map((option) => (
          <Radio key={option} className={classes.option} value={option} label={option} />
        ))}
      </div>
    </Radio.Group>
  );
}

const draftName = ({ id }: ChecklistItemFragment): string => `answer ${id}`;

/** The first open question that was typed in and never saved, as when the app was closed on it. It may be half an answer. */
export function useUnsavedAnswer<Item extends ChecklistItemFragment>(items: Item[]): Item | undefined {
  const viewer = useViewer();
  const isUnsaved = (item: Item): boolean => {
    const typed = readDraft<string>(viewer, draftName(item));
    if (typed === undefined || item.state === 'ACCEPTED' || item.state === 'NOT_APPLICABLE') return false;
    const { answer, problem } = readAnswer(item, typed);
    return problem !== undefined || answer !== (item.answer ?? null);
  };
  return items[useSyncExternalStore(onDraftRemoved, () => items.findIndex(isUnsaved))];
}

/** Saved on leaving the field, and kept as a draft until then. */
function Typed({ item, save }: FieldProps): ReactNode {
  const [viewer, name, type] = [useViewer(), draftName(item), item.rules?.answerType];
  const [typed, setTyped] = useState(() => readDraft<string>(viewer, name));
  const [isLeftOver, setLeftOver] = useState(typed !== undefined);
  const [error, setError] = useState<string>();
  const saving = useRef(false);
  const stored = item.answer && type === 'AMOUNT' ? answerInWords(item, item.answer) : (item.answer ?? '');
  const isSentBack = item.state === 'SENT_BACK';

  function change(text: string | undefined): void {
    setTyped(text);
    setLeftOver(false);
    setError(undefined);
    writeDraft(viewer, name, text === undefined ? null : JSON.stringify(withoutSins(text, SIN_REMOVED)));
  }

  async function keep(text = typed): Promise<void> {
    if (text === undefined || saving.current) return;
    const { answer, problem } = readAnswer(item, text);
    if (problem !== undefined) return setError(problem);
    saving.current = true;
    const isKept = (answer === item.answer && !isSentBack) || (await save(answer));
    saving.current = false;
    if (isKept) change(undefined);
  }

  const field = {
    'aria-label': item.label,
    value: typed ?? stored,
    error,
    description: isLeftOver && !error && <Status tone="waiting">Not saved yet. Check it, then press Save.</Status>,
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) => change(currentTarget.value),
    onBlur: () => keep(),
  };
  return (
    <form
      noValidate
      className={classes.typed}
      onSubmit={(event) => {
        event.preventDefault();
        void keep(typed ?? stored);
      }}
    >
      {type === 'TEXT' ? (
        <Textarea rows={2} {...field} />
      ) : type === 'DATE' ? (
        <TextInput type="date" maw={220} {...field} />
      ) : (
        <TextInput inputMode="decimal" autoComplete="off" placeholder="$0.00" maw={220} {...field} />
      )}
      {(typed !== undefined || isSentBack) && (
        <Button type="submit" variant="outline" aria-label={`Save the answer to ${item.label}`}>
          Save
        </Button>
      )}
    </form>
  );
}

/** Where a question is answered: through the outbox by a client, and at once by staff. */
export function AnswerField({ item, requestId }: { item: ChecklistItemFragment; requestId: string }): ReactNode {
  const send = useSend(questionKind);
  const save = async (answer: string | null): Promise<boolean> =>
    !(await send.run({ id: item.id, answer, was: item.answer ?? null, requestId, label: item.label }));
  return optionsOf(item).length > 0 ? <Options item={item} save={save} /> : <Typed item={item} save={save} />;
}

export function Answer({ item }: { item: ChecklistItemFragment }): ReactNode {
  return item.answer && <p className={classes.answer}>{answerInWords(item, item.answer)}</p>;
}

export const hasChanged = ({ answer, lastAnswer }: ChecklistItemFragment): boolean =>
  Boolean(answer && lastAnswer && answer !== lastAnswer);

/** What was said a year ago, and whether this answer still is that. */
export function LastAnswer({ item }: { item: ChecklistItemFragment }): ReactNode {
  const { answer, lastAnswer, rules } = item;
  if (!lastAnswer) return null;
  const words = answerInWords(item, lastAnswer);
  const same = rules?.lasting ? 'Carried over from last year' : 'Same as last year';
  return <p className={classes.last}>{answer === lastAnswer ? same : `Last year: ${words}`}</p>;
}
