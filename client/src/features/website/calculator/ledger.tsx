import { type CSSProperties, type ReactNode, useState } from 'react';
import { formatDollars } from '#common/money';
import type { Figure } from '#common/tax/scenario';
import type { WorkingStep } from '#common/tax/workings';
import { FIGURE_LABELS } from './labels';
import classes from './ledger.module.css';
import { WorkingsDialog } from './workings-dialog';

export interface LedgerColumn {
  name: string;
  /** A figure that does not apply to this column is left out. */
  figures: Partial<Record<Figure, number>>;
  explain: (figure: Figure) => WorkingStep[];
  isMarked?: boolean;
}

export interface LedgerGroup {
  title?: string;
  rows: { figure: Figure; look?: 'part' | 'subtotal' | 'total'; note?: string }[];
}

/** Figures side by side, each of which opens its workings. */
export function Ledger(props: { label: string; columns: LedgerColumn[]; groups: LedgerGroup[] }): ReactNode {
  const { label, columns, groups } = props;
  const [opened, setOpened] = useState<{ column: LedgerColumn; figure: Figure } | null>(null);
  const lengths = columns.flatMap(({ figures }) => Object.values(figures).map((each) => formatDollars(each).length));
  const style = { '--longest-figure': Math.max(...lengths) } as CSSProperties;

  const cell = (column: LedgerColumn, figure: Figure): ReactNode => {
    const amount = column.figures[figure];
    return (
      <td key={column.name} data-marked={column.isMarked}>
        {amount === undefined ? (
          <span className={classes.blank} role="img" aria-label="Does not apply">
            –
          </span>
        ) : (
          <button type="button" aria-haspopup="dialog" onClick={() => setOpened({ column, figure })}>
            {formatDollars(amount)}
          </button>
        )}
      </td>
    );
  };

  return (
    <>
      <table className={classes.ledger} aria-label={label} style={style}>
        <thead>
          <tr>
            <td>
              <span className="visually-hidden">Figure</span>
            </td>
            {columns.map(({ name, isMarked }) => (
              <th key={name} scope="col" data-marked={isMarked}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {groups.map(({ title, rows }, position) => (
          <tbody key={position}>
            {title && (
              <tr className={classes.group}>
                <th scope="rowgroup" colSpan={columns.length + 1}>
                  {title}
                </th>
              </tr>
            )}
            {rows.map(({ figure, look, note }) => (
              <tr key={figure} data-look={look}>
                <th scope="row">
                  {FIGURE_LABELS[figure]} {note && <small>{note}</small>}
                </th>
                {columns.map((column) => cell(column, figure))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {opened && (
        <WorkingsDialog
          subject={opened.column.name}
          figure={opened.figure}
          explain={opened.column.explain}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
