import type { ReactNode } from 'react';
import { plural } from '#common/text';
import { ScanStatusDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Notice } from '../../../ui/portal/notice';

export function ScanNotice(): ReactNode {
  const status = useLiveQuery(ScanStatusDocument, {}).data?.scanStatus;
  if (!status) return null;
  if (!status.enabled) {
    return (
      <Notice tone="neutral">
        Files are not scanned for viruses, because no scanner is set up. Open them on a computer that has its own.
      </Notice>
    );
  }
  return (
    status.overdue > 0 && (
      <Notice tone="waiting" title={`${plural(status.overdue, 'file')} waiting for the virus scanner`}>
        Each is safe with us, and can be opened once it has been checked. If this number does not fall, ask whoever runs
        the server to check the scanner.
      </Notice>
    )
  );
}
