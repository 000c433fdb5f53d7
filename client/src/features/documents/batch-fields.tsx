import { NativeSelect, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FileCategory } from '#common/files/categories';
import { uploadLimits } from '#common/limits';
import { FieldRow } from '../../ui/portal/panel';
import { CATEGORY_CHOICES, taxYearChoices } from './choices';
import type { Labels } from './sending/file-action';

export const BLANK_LABELS: Labels = { category: 'GENERAL', notes: '', taxYear: null };

export function BatchFields({ labels, onChange }: { labels: Labels; onChange: (labels: Labels) => void }): ReactNode {
  return (
    <>
      <FieldRow>
        <NativeSelect
          label="Category"
          style={{ flex: '3 1 212px' }}
          data={CATEGORY_CHOICES}
          value={labels.category ?? 'GENERAL'}
          onChange={({ currentTarget }) => onChange({ ...labels, category: currentTarget.value as FileCategory })}
        />
        <NativeSelect
          label="Tax year"
          style={{ flexBasis: 112 }}
          data={taxYearChoices('Not set')}
          value={labels.taxYear ?? ''}
          onChange={({ currentTarget }) => onChange({ ...labels, taxYear: Number(currentTarget.value) || null })}
        />
      </FieldRow>
      <Textarea
        label="Notes"
        placeholder="Anything we should know (optional)"
        rows={2}
        maxLength={uploadLimits.notesLength}
        description={`${labels.notes?.length ?? 0}/${uploadLimits.notesLength} characters`}
        value={labels.notes ?? ''}
        onChange={({ currentTarget }) => onChange({ ...labels, notes: currentTarget.value })}
      />
    </>
  );
}
