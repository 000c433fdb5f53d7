import type { ReactNode } from 'react';
import { entryLabels, methodLabels } from '#common/invoices/ledger';
import { formatCents } from '#common/money';
import { formatShortDay } from '#common/time';
import type { EntryFragment } from '../../../gql/graphql';
import { Detail } from '../../../ui/portal/detail';
import { Row, Rows } from '../../../ui/portal/rows';
import { Whose } from '../../../ui/portal/whose';
import classes from '../invoices.module.css';

export function EntryName({
  entry: { kind, method, reference, batchId, reversedOn, reversalReason },
}: {
  entry: EntryFragment;
}): ReactNode {
  const isNote = kind === 'CREDIT_NOTE';
  return (
    <>
      {isNote ? (
        <a href={`/files/credit-notes/${batchId}`} download>
          Credit note {reference}
        </a>
      ) : (
        entryLabels[kind] + (method && method !== 'OTHER' ? `, ${methodLabels[method]}` : '')
      )}
      <Detail>{!isNote && reference}</Detail>
      <Detail>{reversedOn && `Reversed ${formatShortDay(reversedOn)}: ${reversalReason}`}</Detail>
    </>
  );
}

export const whereTo = ({ invoiceNumber, amount }: EntryFragment): string =>
  invoiceNumber ?? (amount < 0 ? 'From credit' : 'Held as credit');

export function EntryAmount({ entry: { amount, reversedOn } }: { entry: EntryFragment }): ReactNode {
  return (
    <span className={classes.figure} data-struck={reversedOn ? true : undefined}>
      {formatCents(amount)}
    </span>
  );
}

export function EntryRows({
  entries,
  action,
}: {
  entries: EntryFragment[];
  action?: (entry: EntryFragment) => ReactNode;
}): ReactNode {
  return (
    <Rows label="Payments and credits">
      {entries.map((entry) => (
        <Row
          key={entry.id}
          actions={
            <>
              <EntryAmount entry={entry} />
              {action?.(entry)}
            </>
          }
        >
          {entry.clientId && <Whose clientId={entry.clientId} />}
          <EntryName entry={entry} />
          <Detail>{`${formatShortDay(entry.day)} · ${whereTo(entry)}`}</Detail>
        </Row>
      ))}
    </Rows>
  );
}
