import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { categories } from '#common/files/categories';
import type { FileFilter } from '../../gql/graphql';
import { CATEGORY_CHOICES, taxYearChoices } from './choices';

/** It has only the fields that are chosen, so that an empty one is the list that a device keeps. */
export type LabelFilter = Pick<FileFilter, 'category' | 'taxYear'>;

export function LabelFilters({
  value,
  onChange,
}: {
  value: LabelFilter;
  onChange: (value: LabelFilter) => void;
}): ReactNode {
  const change = ({ category, taxYear }: LabelFilter): void =>
    onChange({ ...(category && { category }), ...(taxYear && { taxYear }) });
  return (
    <>
      <NativeSelect
        aria-label="Show year"
        data={taxYearChoices('All years')}
        value={value.taxYear ?? ''}
        onChange={({ currentTarget }) => change({ ...value, taxYear: Number(currentTarget.value) })}
      />
      <NativeSelect
        aria-label="Show kind"
        data={[{ value: '', label: 'All categories' }, ...CATEGORY_CHOICES]}
        value={value.category ?? ''}
        onChange={({ currentTarget }) =>
          change({ ...value, category: categories.find((known) => known === currentTarget.value) })
        }
      />
    </>
  );
}
