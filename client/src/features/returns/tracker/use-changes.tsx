import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Stage } from '#common/returns/stages';
import { plural, withStop } from '#common/text';
import type { ReturnsOutcomeFragment } from '../../../gql/graphql';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';
import { AssignDialog, type ChangeProps, DatesDialog, MoveDialog, type Target } from './change-dialogs';

const DIALOGS = { Move: MoveDialog, Assign: AssignDialog, 'Set dates': DatesDialog };
const MOST_LISTED = 20;

type Change = keyof typeof DIALOGS;

interface Changes {
  open: (change: Change, target: Target, stage?: Stage) => void;
  /** For a change that needs no dialog. */
  done: ChangeProps['onDone'];
  buttons: (target: Target) => ReactNode;
  /** The dialog that is open, and what the last change left undone. */
  shown: ReactNode;
}

/** Moving, assigning and setting dates, for one return or many. */
export function useChanges(afterwards?: () => void): Changes {
  const [opened, setOpened] = useState<{ change: Change; target: Target; stage?: Stage }>();
  const [skipped, setSkipped] = useState<NonNullable<ReturnsOutcomeFragment['skipped']>>([]);
  const open: Changes['open'] = (change, target, stage) => setOpened({ change, target, stage });

  const done: Changes['done'] = (outcome) => {
    if (!outcome.ok) return outcome;
    const { changedCount, skipped: left } = outcome.payload;
    if (changedCount) toast.success(`${plural(changedCount, 'return')} changed`);
    else if (!left?.length) toast.waiting('Nothing changed', 'It was so already.');
    setSkipped(left ?? []);
    setOpened(undefined);
    return afterwards?.();
  };

  const buttons = (target: Target): ReactNode =>
    (Object.keys(DIALOGS) as Change[]).map((change) => (
      <Button key={change} size="sm" variant="outline" onClick={() => open(change, target)}>
        {change}
      </Button>
    ));

  const Opened = opened && DIALOGS[opened.change];
  const dismiss = (
    <Button variant="subtle" size="sm" onClick={() => setSkipped([])}>
      Dismiss
    </Button>
  );
  const shown = (
    <>
      {skipped.length > 0 && (
        <Notice tone="error" title={`${plural(skipped.length, 'return')} not changed`} action={dismiss}>
          {skipped.slice(0, MOST_LISTED).map(({ name, reason }, index) => (
            <p key={index}>
              {withStop(name)} {reason}
            </p>
          ))}
        </Notice>
      )}
      {Opened && (
        <Opened target={opened.target} stage={opened.stage} onDone={done} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
  return { open, done, buttons, shown };
}
