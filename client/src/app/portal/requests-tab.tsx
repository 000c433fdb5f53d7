import type { ReactNode } from 'react';
import { FileRows } from '../../features/documents/file-rows';
import { ItemDeviceFiles, ItemPicker } from '../../features/documents/item-upload';
import { MyRequests } from '../../features/returns/my-requests';

export function RequestsTab(): ReactNode {
  return <MyRequests parts={{ Files: FileRows, DeviceFiles: ItemDeviceFiles, Pick: ItemPicker }} />;
}
