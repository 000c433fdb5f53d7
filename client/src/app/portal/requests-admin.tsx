import type { ReactNode } from 'react';
import { FileRows } from '../../features/documents/file-rows';
import { ItemDeviceFiles, ItemPicker } from '../../features/documents/item-upload';
import { RequestsScreen } from '../../features/returns/admin/requests-screen';
import type { FileParts } from '../../features/returns/file-parts';

const parts: FileParts = {
  Files: (props) => <FileRows asFirm {...props} />,
  DeviceFiles: ItemDeviceFiles,
  Pick: ItemPicker,
};

export function RequestsAdmin(): ReactNode {
  return <RequestsScreen parts={parts} />;
}
