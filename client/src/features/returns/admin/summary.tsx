import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { answerInWords, inSections } from '#common/returns/questions';
import { displayName, plural } from '#common/text';
import { formatDate, formatShortDay } from '#common/time';
import type { ChecklistItemFragment, ReviewFragment } from '../../../gql/graphql';
import { Detail } from '../../../ui/portal/detail';
import { Panel } from '../../../ui/portal/panel';
import { AnswerDoubt } from '../answer-doubt';
import { hasChanged } from '../answer-field';
import classes from '../questions.module.css';
import { ItemStatus, today } from '../request-status';

function Said({ item }: { item: ChecklistItemFragment }): ReactNode {
  const { answer, lastAnswer, files, clientNote, state, rules } = item;
  const said = answer ? answerInWords(item, answer) : files.map(({ name }) => name).join('\n');
  return (
    <>
      {said} {(!said || state === 'SENT_BACK') && <ItemStatus item={item} />} {hasChanged(item) && <mark>Changed</mark>}
      <AnswerDoubt item={item} />
      <Detail>{clientNote}</Detail>
      <Detail>
        {lastAnswer &&
          (answer === lastAnswer ? rules?.lasting && 'Carried over' : `Last year: ${answerInWords(item, lastAnswer)}`)}
      </Detail>
    </>
  );
}

/** A checklist's answers on paper, for the file. */
export function Summary({
  request: { title, client, finishedAt, items: all },
}: {
  request: ReviewFragment;
}): ReactNode {
  const items = all.filter(({ hidden }) => !hidden);
  const facts = [
    title,
    finishedAt ? `Client finished ${formatDate(finishedAt)}` : `As of ${formatShortDay(today())}`,
    items.some(({ lastAnswer }) => lastAnswer) &&
      `${plural(items.filter(hasChanged).length, 'answer')} changed from last year`,
  ];
  const printing = (
    <Button size="sm" className={classes.screenOnly} onClick={() => print()}>
      Print
    </Button>
  );
  return (
    <Panel title={displayName(client)} description={facts.filter(Boolean).join(' · ')} actions={printing}>
      {inSections(items).map(({ name, items: some }) => (
        <table key={name} className={classes.summary}>
          <caption>{name}</caption>
          <tbody>
            {some.map((item) => (
              <tr key={item.id}>
                <th scope="row" data-revealed={item.rules?.showIfKey ? '' : undefined}>
                  {item.label}
                </th>
                <td>
                  <Said item={item} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Panel>
  );
}
