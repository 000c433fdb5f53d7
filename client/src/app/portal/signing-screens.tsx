import type { ReactNode } from 'react';
import { sendDirectly } from '../../features/documents/send-directly';
import { BatchPanel } from '../../features/signing/delivery/batch-panel';
import { DeliveredPanel } from '../../features/signing/delivery/delivered-panel';
import { SignaturesScreen } from '../../features/signing/staff/signatures-screen';
import { UploadContext } from '../../features/signing/staff/upload';
import { Panels } from '../../ui/portal/panel';

export function SignaturesAdmin(): ReactNode {
  return (
    <UploadContext value={sendDirectly}>
      <SignaturesScreen />
    </UploadContext>
  );
}

export function DeliveryAdmin(): ReactNode {
  return (
    <UploadContext value={sendDirectly}>
      <Panels>
        <BatchPanel />
        <DeliveredPanel />
      </Panels>
    </UploadContext>
  );
}
