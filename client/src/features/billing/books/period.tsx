import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { dayOf } from '#common/time';
import { FieldRow } from '../../../ui/portal/panel';

interface Period {
  /** Null while it is half typed or backwards. */
  days: { from: string; to: string } | null;
  fields: ReactNode;
}

/** Two date fields, which start on this calendar quarter so far. */
export function usePeriod(): Period {
  const [to, setTo] = useState(() => dayOf(Date.now()));
  const [from, setFrom] = useState(
    () => `${to.slice(0, 5)}${String(Math.floor((Number(to.slice(5, 7)) - 1) / 3) * 3 + 1).padStart(2, '0')}-01`,
  );
  const isWhole = [from, to].every((day) => /^20\d\d-/.test(day));
  const fields = (
    <FieldRow>
      <TextInput
        type="date"
        label="From"
        maw={220}
        value={from}
        onChange={({ currentTarget }) => setFrom(currentTarget.value)}
      />
      <TextInput
        type="date"
        label="To"
        maw={220}
        value={to}
        error={isWhole && to < from && 'This is before the first date.'}
        onChange={({ currentTarget }) => setTo(currentTarget.value)}
      />
    </FieldRow>
  );
  return { days: isWhole && from <= to ? { from, to } : null, fields };
}
