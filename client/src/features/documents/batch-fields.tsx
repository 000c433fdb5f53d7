import { Checkbox, NativeSelect, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FileCategory } from '#common/files/categories';
import { uploadLimits } from '#common/limits';
import { FieldRow } from '../../ui/portal/panel';
import { CATEGORY_CHOICES, taxYearChoices } from './choices';
import type { Labels } from './sending/file-action';

export const BLANK_LABELS: Labels = { category: 'GENERAL', notes: '', taxYear: null };

interface BatchFieldsProps {
  labels: Labels;
  /** Staff are sending the batch to a client. */
  toClient: boolean;
  onChange: (labels: Labels) => void;
}

export function BatchFields({ labels, toClient, onChange }: BatchFieldsProps): ReactNode {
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
        placeholder={toClient ? 'Optional' : 'Anything we should know (optional)'}
        rows={2}
        maxLength={uploadLimits.notesLength}
        description={`${toClient && !labels.staffOnly ? 'The client sees these notes. ' : ''}${labels.notes?.length ?? 0}/${uploadLimits.notesLength} characters`}
        value={labels.notes ?? ''}
        onChange={({ currentTarget }) => onChange({ ...labels, notes: currentTarget.value })}
      />
      {toClient && (
        <Checkbox
          size="md"
          label="Staff only"
          description="The client neither sees these files nor is told."
          checked={Boolean(labels.staffOnly)}
          onChange={({ currentTarget }) => onChange({ ...labels, staffOnly: currentTarget.checked })}
        />
      )}
    </>
  );
}
