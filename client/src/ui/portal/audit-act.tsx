import type { ReactNode } from 'react';
import { auditLabel } from '#common/audit-actions';
import { describeChange } from '#common/edits';
import type { AuditEntryFragment } from '../../gql/graphql';
import { Detail } from './detail';

/** What an entry of the audit log says was done. `children` stand in for its detail. */
export function AuditAct({ entry, children }: { entry: AuditEntryFragment; children?: ReactNode }): ReactNode {
  return (
    <>
      {auditLabel(entry.action)}
      <Detail>{children ?? entry.detail}</Detail>
      {entry.changes?.map((change, index) => (
        <Detail key={index}>{describeChange(change)}</Detail>
      ))}
    </>
  );
}
