import type { ReactNode } from 'react';
import { FileRows } from '../../features/documents/file-rows';
import { RequestsScreen } from '../../features/returns/admin/requests-screen';
import type { FileList } from '../../features/returns/file-parts';

const Files: FileList = (props) => <FileRows asFirm {...props} />;

export function RequestsAdmin(): ReactNode {
  return <RequestsScreen Files={Files} />;
}
