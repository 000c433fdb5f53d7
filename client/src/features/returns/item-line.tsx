import { type ReactNode, useId } from 'react';
import { isQuestion } from '#common/returns/questions';
import type { ChecklistItemFragment } from '../../gql/graphql';
import { Status } from '../../ui/portal/status';
import type { FileList } from './file-parts';
import { ItemStatus } from './request-status';
import classes from './requests.module.css';

interface ItemLineProps {
  item: ChecklistItemFragment;
  Files: FileList;
  /** In place of the server's word on it. */
  status?: ReactNode;
  children: ReactNode;
}

function statusOf(item: ChecklistItemFragment): ReactNode {
  if (item.state === 'NEEDED' && item.rules?.required) return <Status tone="waiting">Required</Status>;
  if (item.state === 'NEEDED' && isQuestion(item)) return null;
  return item.state === 'PROVIDED' && item.answer ? (
    <Status tone="active">Answered</Status>
  ) : (
    <ItemStatus item={item} />
  );
}

export const itemElementId = ({ id }: { id: string }): string => `item-${id}`;

/** One numbered line of a checklist, as the client and staff both see it. */
export function ItemLine({ item, Files, status, children }: ItemLineProps): ReactNode {
  const id = useId();
  const { label, hint, state, staffNote, clientNote, files } = item;
  return (
    <li id={itemElementId(item)} aria-labelledby={id} data-revealed={item.rules?.showIfKey ? '' : undefined}>
      <div className={classes.body}>
        <div className={classes.heading}>
          <h3 id={id}>{label}</h3>
          {status || statusOf(item)}
          {hint && state !== 'ACCEPTED' && <p>{hint}</p>}
        </div>
        {staffNote && state !== 'ACCEPTED' && (
          <p className={classes.note}>
            <strong>{state === 'SENT_BACK' ? 'Our note:' : 'Our earlier note:'}</strong> {staffNote}
          </p>
        )}
        {clientNote && (
          <p className={classes.note}>
            <strong>Does not apply:</strong> {clientNote}
          </p>
        )}
        {files.length > 0 && <Files label={`Files for ${label}`} files={files} />}
        {children}
      </div>
    </li>
  );
}
