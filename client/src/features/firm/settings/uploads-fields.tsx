import type { ReactNode } from 'react';
import { acceptedExtensions } from '#common/file-types';
import { listed } from '#common/text';
import { Part, Setting } from './parts';
import type { FieldsProps } from './settings-form';

const USUAL = listed(acceptedExtensions.map((dotted) => dotted.slice(1).toUpperCase()));

export function UploadsFields({ form }: FieldsProps): ReactNode {
  return (
    <Part title="What clients can send" note={`${USUAL} files are always accepted, and a ZIP of them is opened.`}>
      <Setting
        form={form}
        name="extraExtensions"
        placeholder="qbb, sai"
        description="Their extensions, with commas between them. Programs and scripts are never accepted."
      />
    </Part>
  );
}
