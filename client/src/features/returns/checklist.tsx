import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { inSections } from '#common/returns/questions';
import { plural } from '#common/text';
import { formatShortDay } from '#common/time';
import type { ChecklistFragment } from '../../gql/graphql';
import { useOutbox, usePending } from '../../lib/outbox/use-outbox';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import { Notice } from '../../ui/portal/notice';
import { Panel } from '../../ui/portal/panel';
import { useSend } from '../../ui/portal/use-send';
import { UndoButton } from '../../ui/portal/waiting';
import { Whose } from '../../ui/portal/whose';
import { useUnsavedAnswer } from './answer-field';
import { ChecklistItem } from './checklist-item';
import type { FileParts } from './file-parts';
import { finishKind } from './kinds';
import { isOwed, RequestStatus, Tally } from './request-status';
import classes from './requests.module.css';
import { Sections } from './sections';
import { type ShownItem, type ShownRequest, withOutbox } from './with-outbox';

/** The first item that stands in the way of finishing, and what to do about it. */
function useObstacle(items: ShownItem[]): { item: ShownItem; advice: string } | undefined {
  const scanning = useOutbox().flatMap((action) => action.draftFor ?? []);
  const unsaved = useUnsavedAnswer(items);
  const scanned = items.find((item) => scanning.includes(item.id));
  if (scanned) return { item: scanned, advice: `Send or delete the pages that you scanned for “${scanned.label}”` };
  if (unsaved) return { item: unsaved, advice: `Save your answer to “${unsaved.label}”` };
  const [required, ...more] = items.filter((item) => item.rules?.required && isOwed(item));
  const others = more.length > 0 ? ` and ${plural(more.length, 'other required item')}` : '';
  return required && { item: required, advice: `We need “${required.label}”${others}` };
}

function Finish({ request, goTo }: { request: ShownRequest; goTo?: (item: ShownItem) => void }): ReactNode {
  const { id, title, state, finishedAt, items, itemIds, waiting, finishing } = request;
  const finish = useSend(finishKind);
  const [confirming, setConfirming] = useState(false);
  const obstacle = useObstacle(items);
  if (state === 'CLOSED') return <Notice tone="neutral">We have closed this request. Nothing more is needed.</Notice>;
  if (state === 'COMPLETE') return <Notice tone="success">We have everything that we need. Thank you.</Notice>;
  if (finishing) {
    const files = waiting.filter(({ kind, position }) => kind === 'file' && position < finishing.position).length;
    const undo = <UndoButton action={finishing} kind={finishKind} label="I have not finished" />;
    return (
      <Notice tone="waiting" title="Finished, but not sent yet" action={undo}>
        We will be told{' '}
        {files > 0
          ? `once this device has sent us ${files === 1 ? 'the file' : `the ${files} files`} that you added`
          : 'as soon as this device can reach us'}
        .
      </Notice>
    );
  }
  if (finishedAt) return <Notice tone="success">Thank you. We will look it over, and tell you if we need more.</Notice>;

  const unanswered = items.filter(isOwed).length;
  async function confirm(): Promise<void> {
    await finish.run({ id, title, itemIds });
    setConfirming(false);
  }
  if (obstacle) {
    const go = goTo && (
      <Button variant="outline" onClick={() => goTo(obstacle.item)}>
        Go to it
      </Button>
    );
    return (
      <Notice tone="waiting" title="Before you can finish" action={go}>
        {obstacle.advice}
      </Notice>
    );
  }
  return (
    <Group>
      <Button onClick={unanswered > 0 ? () => setConfirming(true) : confirm}>I have finished</Button>
      {confirming && (
        <ConfirmDialog
          title={`${plural(unanswered, 'item')} not answered`}
          confirm="Finish anyway"
          cancel="Go back"
          destructive={false}
          onConfirm={confirm}
          onClose={() => setConfirming(false)}
        >
          We will review what you have sent, and ask again for anything that we cannot do without.
        </ConfirmDialog>
      )}
    </Group>
  );
}

/** A request as its client answers it. */
export function Checklist({ request: stored, parts }: { request: ChecklistFragment; parts: FileParts }): ReactNode {
  const request = withOutbox(stored, usePending());
  const { id, clientId, title, note, dueOn, state, items } = request;
  const sections = inSections(items);
  const isOver = Boolean(request.finishedAt) || state === 'COMPLETE' || state === 'CLOSED';
  const list = (some: ShownItem[]): ReactNode => (
    <ol className={classes.items} aria-label="Checklist">
      {some.map((item) => (
        <ChecklistItem
          key={item.id}
          item={item}
          requestId={id}
          clientId={clientId}
          closed={state === 'CLOSED'}
          parts={parts}
        />
      ))}
    </ol>
  );
  return (
    <Panel title={title} description={`Due ${formatShortDay(dueOn)}`}>
      <Whose clientId={clientId} pinned />
      <Group gap="4px 20px">
        <RequestStatus request={request} unsent={request.waiting.length > 0} />
        <Tally items={items} />
      </Group>
      {note && <p className={classes.note}>{note}</p>}
      {sections.length > 1 ? (
        <Sections
          sections={sections}
          list={list}
          foot={(goTo) => <Finish request={request} goTo={goTo} />}
          isOver={isOver}
        />
      ) : (
        <>
          {list(items)}
          <Finish request={request} />
        </>
      )}
    </Panel>
  );
}
