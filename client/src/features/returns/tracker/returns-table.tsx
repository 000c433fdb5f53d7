import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { daysUntil, describeDue } from '#common/due-dates';
import { returnTitle } from '#common/returns/kinds';
import { isFiled, isOpen, type Stage } from '#common/returns/stages';
import { displayName, plural } from '#common/text';
import { formatShortDay } from '#common/time';
import type { ReturnRowFragment } from '../../../gql/graphql';
import { adminPath } from '../../../lib/portal-paths';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { Status, type Tone } from '../../../ui/portal/status';
import type { Selection } from '../../../ui/portal/use-selection';
import { today } from '../request-status';
import classes from './tracker.module.css';
import type { StageName } from './use-choices';

const NEAR_DAYS = 7;

function toneOf(stage: Stage): Tone {
  if (isFiled(stage)) return 'success';
  if (stage === 'WAITING' || stage === 'NOT_FILING') return 'neutral';
  return stage === 'SIGNATURE' || stage === 'PAYMENT' ? 'waiting' : 'active';
}

export function StageStatus({ stage, nameOf }: { stage: Stage; nameOf: StageName }): ReactNode {
  return <Status tone={toneOf(stage)}>{nameOf(stage)}</Status>;
}

/** A payment's date that has passed is no alarm, since the firm is not told whether it was met. */
export function Deadline({ row, name }: { row: ReturnRowFragment; name: 'fileBy' | 'payBy' }): ReactNode {
  const day = row[name];
  if (!day) return null;
  const days = daysUntil(day, today());
  const isPressing = isOpen(row.stage) && days <= NEAR_DAYS && (name === 'fileBy' || (days >= 0 && day !== row.fileBy));
  return (
    <>
      {formatShortDay(day)}
      {isPressing && (
        <span className={classes.pressing} data-late={days < 0 || undefined}>
          {describeDue(day, today())}
        </span>
      )}
      <Detail>{name === 'payBy' && isOpen(row.stage) && days < 0 && 'Has passed'}</Detail>
      <Detail>{row[`${name}Overridden`] && 'Set by hand'}</Detail>
    </>
  );
}

function since({ stage, stageSince, filedOn }: ReturnRowFragment): string {
  const days = daysUntil(today(), stageSince);
  if (filedOn) return formatShortDay(filedOn);
  return isOpen(stage) && stage !== 'WAITING' && days > 0 ? plural(days, 'day') : '';
}

interface ReturnsTableProps {
  returns: ReturnRowFragment[];
  nameOf: StageName;
  selection: Selection;
  oneClient?: boolean;
}

export function ReturnsTable({ returns, nameOf, selection, oneClient }: ReturnsTableProps): ReactNode {
  const client: Column<ReturnRowFragment> = {
    heading: 'Client',
    cell: (row) => (
      <>
        <Link to={adminPath('clients', { client: row.client.id, section: 'returns' })}>{displayName(row.client)}</Link>{' '}
        <span className={classes.aside}>{row.clientCode}</span>
      </>
    ),
  };
  const columns: Column<ReturnRowFragment>[] = [
    {
      heading: 'Return',
      cell: (row) => (
        <>
          <Link to={adminPath('returns', { return: row.id })}>{returnTitle(row)}</Link>
          {row.otherPeriodEnd && <span className={classes.pressing}>Check its year end</span>}
        </>
      ),
    },
    {
      heading: 'Stage',
      cell: (row) => (
        <>
          <StageStatus stage={row.stage} nameOf={nameOf} /> <span className={classes.aside}>{since(row)}</span>
        </>
      ),
    },
    { heading: 'Assignee', cell: ({ assignee }) => assignee && displayName(assignee) },
    { heading: 'File by', kind: 'date', cell: (row) => <Deadline row={row} name="fileBy" /> },
    { heading: 'Pay by', kind: 'date', cell: (row) => <Deadline row={row} name="payBy" /> },
  ];
  return (
    <DataTable
      label="Returns"
      columns={oneClient ? columns : [client, ...columns]}
      rows={returns}
      selection={selection}
      nameOf={(row) => `${returnTitle(row)} for ${displayName(row.client)}`}
    />
  );
}
