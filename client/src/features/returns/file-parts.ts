import type { ComponentType } from 'react';
import type { FileSummaryFragment } from '../../gql/graphql';

/** Lists files that have arrived. The portal supplies it, as it does the rest of a checklist's dealings with files. */
export type FileList = ComponentType<{ label: string; files: FileSummaryFragment[] }>;

export interface FileParts {
  Files: FileList;
  /** Lists an item's files that this device has, and that are not among those `listed` by the server. */
  DeviceFiles: ComponentType<{ itemId: string; listed: FileSummaryFragment[] }>;
  /** The buttons that pick files for an item. */
  Pick: ComponentType<{ itemId: string; clientId: string; label: string; more: boolean }>;
}
