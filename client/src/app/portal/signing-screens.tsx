import type { ReactNode } from 'react';
import { sendDirectly } from '../../features/documents/send-directly';
import { SignaturesScreen } from '../../features/signing/staff/signatures-screen';
import { UploadContext } from '../../features/signing/staff/upload';

export function SignaturesAdmin(): ReactNode {
  return (
    <UploadContext value={sendDirectly}>
      <SignaturesScreen />
    </UploadContext>
  );
}
