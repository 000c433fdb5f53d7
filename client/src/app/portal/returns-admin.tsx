import type { ReactNode } from 'react';
import { ReturnsScreen } from '../../features/returns/tracker/returns-screen';
import { ReturnPapers } from '../../features/signing/delivery/return-papers';

export function ReturnsAdmin(): ReactNode {
  return <ReturnsScreen Papers={ReturnPapers} />;
}
