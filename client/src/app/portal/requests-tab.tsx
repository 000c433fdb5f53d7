import type { ReactNode } from 'react';
import { FileRows } from '../../features/files/file-rows';
import { ItemDeviceFiles, ItemPicker } from '../../features/files/item-upload';
import { MyRequests } from '../../features/requests/my-requests';

export function RequestsTab(): ReactNode {
  return <MyRequests parts={{ Files: FileRows, DeviceFiles: ItemDeviceFiles, Pick: ItemPicker }} />;
}
