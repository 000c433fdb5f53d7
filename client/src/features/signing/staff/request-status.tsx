import type { ReactNode } from 'react';
import type { SignatureRowFragment, SignatureStatus } from '../../../gql/graphql';
import { Status, type Tone } from '../../../ui/portal/status';
import { isOtherName } from '../sign-form';

const LOOKS: Record<SignatureStatus, [Tone, string]> = {
  WAITING: ['waiting', 'Waiting'],
  SEALING: ['active', 'Being sealed'],
  SIGNED: ['success', 'Signed'],
  DECLINED: ['error', 'Declined'],
  EXPIRED: ['error', 'Expired'],
  CANCELLED: ['neutral', 'Cancelled'],
};

function waitingLook({ signers }: SignatureRowFragment): [Tone, string] {
  const left = signers.filter(({ signedAt }) => !signedAt);
  if (left.some(({ isShutOut }) => isShutOut)) return ['error', 'Signer’s access has ended'];
  if (left.every(({ hasLogin }) => !hasLogin)) return ['waiting', 'To sign in person or on paper'];
  if (left.length < signers.length) return ['waiting', `${signers.length - left.length} of ${signers.length} signed`];
  return ['waiting', left.some(({ viewedAt }) => viewedAt) ? 'Opened, not signed' : 'Not opened yet'];
}

export function RequestStatus({ request }: { request: SignatureRowFragment }): ReactNode {
  const [tone, words] = request.status === 'WAITING' ? waitingLook(request) : LOOKS[request.status];
  if (request.signers.some(({ typedName, name }) => typedName && isOtherName(typedName, name)))
    return <Status tone="error">{words}, under another name</Status>;
  return <Status tone={tone}>{words}</Status>;
}
