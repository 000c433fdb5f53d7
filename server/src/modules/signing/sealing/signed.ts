import { displayName } from '#common/text';
import type { SealDetails } from '../../documents';
import type { SignatureRequest } from '../requests/request.entity';
import type { IdentityCheck } from '../signers/identity-check.entity';
import type { Signer } from '../signers/signer.entity';

const REQUEST = [
  'id',
  'title',
  'createdAt',
  'sentByName',
  'excerpt',
  'pageSizes',
  'originalSha256',
  'copySha256',
] as const;
const SIGNER = ['id', 'name', 'capacity', 'title', 'places', 'drawing', 'evidence', 'viewedAt', 'signedAt'] as const;
const CHECK = ['method', 'note', 'verifiedOn', 'recordedBy'] as const;

export interface Signature extends Pick<Signer, (typeof SIGNER)[number]> {
  paperSha256?: string;
  check?: Pick<IdentityCheck, (typeof CHECK)[number]> | null;
}

/** All that the marks and the certificate say, as plain data for the thread that draws them. */
export interface Signed {
  request: Pick<SignatureRequest, (typeof REQUEST)[number]>;
  client: string;
  signers: Signature[];
  seal: SealDetails;
}

const pick = <From, Key extends keyof From>(from: From, keys: readonly Key[]): Pick<From, Key> =>
  Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<From, Key>;

export function asSigned(
  request: SignatureRequest,
  signers: Signer[],
  checks: (IdentityCheck | null)[],
  seal: SealDetails,
): Signed {
  const signatures = signers.map((signer, at) => {
    const check = checks[at];
    return { ...pick(signer, SIGNER), paperSha256: signer.paperFile?.sha256, check: check && pick(check, CHECK) };
  });
  return { request: pick(request, REQUEST), client: displayName(request.client), signers: signatures, seal };
}

export const markedPages = (signers: Pick<Signer, 'places'>[]): number[] => [
  ...new Set(signers.flatMap(({ places }) => places.map(({ page }) => page))),
];
