import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { useSettings } from '../../lib/settings';
import { Notice } from '../../ui/portal/notice';
import { Panel } from '../../ui/portal/panel';
import { UploadForm } from './upload-form';

export function UploadPanel(): ReactNode {
  if (!useSettings().features.fileUpload) {
    return (
      <Notice tone="neutral" title="File upload is turned off">
        Call us at {firm.phone.display} to hand over documents.
      </Notice>
    );
  }
  return (
    <Panel title="Upload Your Documents">
      <UploadForm />
    </Panel>
  );
}
