import type { ReactNode } from 'react';
import { MyFiles } from '../../features/files/my-files';
import { DeviceFiles } from '../../features/files/device-files';
import { SecureHandling } from '../../features/files/secure-handling';
import { UploadPanel } from '../../features/files/upload-panel';
import { InstallHint } from '../../features/install/install-offer';
import { Panels, Split } from '../../ui/portal/panel';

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
