import { Button, Group } from '@mantine/core';
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useSearchParams } from 'react-router';
import { itemElementId } from './item-line';
import classes from './questions.module.css';
import { isOwed } from './request-status';
import type { ShownItem } from './with-outbox';

interface SectionsProps {
  sections: { name: string; items: ShownItem[] }[];
  list: (items: ShownItem[]) => ReactNode;
  /** Goes under the last section, and under each once the checklist `isOver`. */
  foot: (goTo: (item: ShownItem) => void) => ReactNode;
  isOver: boolean;
}

/** A long checklist, one section at a time. It opens at the first that still needs something. */
export function Sections({ sections, list, foot, isOver }: SectionsProps): ReactNode {
  const [params, setParams] = useSearchParams();
  const asked = params.get('part');
  const [sought, setSought] = useState<{ id: string }>();
  const [opening] = useState(() => (sections.find(({ items }) => items.some(isOwed)) ?? sections.at(-1))?.name);
  const [stepsId, headingId] = [useId(), useId()];
  const at = Math.max(
    0,
    sections.findIndex(({ name }) => name === (asked || opening)),
  );
  const [before, current, after] = [sections[at - 1], sections[at], sections[at + 1]];

  const isHere = current?.items.some(({ id }) => id === sought?.id);
  useEffect(() => {
    if (sought && isHere) document.getElementById(itemElementId(sought))?.scrollIntoView({ block: 'center' });
  }, [sought, isHere]);

  function open(name = '', item?: ShownItem): void {
    // Each section is a page in the history, so that a phone's Back goes to the one before and not out of the checklist.
    if (name !== current?.name) setParams({ ...Object.fromEntries(params), part: name });
    setSought(item && { id: item.id });
    document.getElementById(headingId)?.focus({ preventScroll: true });
    document.getElementById(stepsId)?.scrollIntoView();
  }

  return (
    <>
      <nav id={stepsId} className={classes.steps} aria-label="Sections">
        {sections.map(({ name, items }, index) => {
          const isDone = !items.some(isOwed);
          return (
            <button
              key={name}
              type="button"
              aria-label={isDone ? `${name}, answered` : name}
              aria-current={index === at ? 'step' : undefined}
              data-done={isDone || undefined}
              onClick={() => open(name)}
            >
              {isDone ? <Check size={14} /> : index + 1} <span>{name}</span>
            </button>
          );
        })}
      </nav>
      <h3 id={headingId} className={classes.section} tabIndex={-1}>
        {current?.name}{' '}
        <small>
          Section {at + 1} of {sections.length}.{!isOver && ' Answers are saved as you go.'}
        </small>
      </h3>
      {list(current?.items ?? [])}
      {(isOver || !after) && foot((item) => open(sections.find(({ items }) => items.includes(item))?.name, item))}
      <Group gap={8}>
        {before && (
          <Button variant="outline" onClick={() => open(before.name)}>
            Back
          </Button>
        )}
        {after && (
          <Button variant={isOver ? 'outline' : 'filled'} onClick={() => open(after.name)}>
            Next: {after.name}
          </Button>
        )}
      </Group>
    </>
  );
}
