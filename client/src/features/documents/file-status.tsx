import type { ReactNode } from 'react';
import type { FileSummaryFragment } from '../../gql/graphql';
import { Status } from '../../ui/portal/status';

export function FileStatus({ file, asFirm }: { file: FileSummaryFragment; asFirm: boolean }): ReactNode {
  if (file.staffOnly) return <Status tone="neutral">Staff only</Status>;
  if (file.hasOpenCopy) return <Status tone="neutral">Original, with its password</Status>;
  if (file.sentBackAt) return <Status tone="error">Sent back</Status>;
  if (file.fromFirm && file.requestItemIds.length > 0) {
    return <Status tone="active">{asFirm ? 'Added by the firm' : 'Added by your accountant'}</Status>;
  }
  if (file.fromFirm) return <Status tone="active">{asFirm ? 'From the firm' : 'From your accountant'}</Status>;
  if (file.reviewedAt) return <Status tone="success">Reviewed</Status>;
  return asFirm && <Status tone="waiting">New</Status>;
}
