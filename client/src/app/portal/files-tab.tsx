import type { ReactNode } from 'react';
import { DeviceFiles } from '../../features/documents/device-files';
import { MyFiles } from '../../features/documents/my-files';
import { SecureHandling } from '../../features/documents/secure-handling';
import { UploadPanel } from '../../features/documents/upload-panel';
import { Panels, Split } from '../../ui/portal/panel';
import { InstallHint } from './install/install-offer';

export function FilesTab(): ReactNode {
  return (
    <Panels>
      <Split>
        <UploadPanel />
        <Panels>
          <DeviceFiles whileWaiting={<InstallHint />} />
          <MyFiles />
        </Panels>
      </Split>
      <SecureHandling />
    </Panels>
  );
}
