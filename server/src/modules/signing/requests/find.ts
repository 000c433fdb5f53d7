import { type FilterQuery, raw } from '@mikro-orm/core';
import { idOrNone, type Transaction } from '../../../platform/database';
import { lockClient, type Reader, scope } from '../../clients';
import type { Signer } from '../signers/signer.entity';
import { openAt, SignatureRequest, SignatureStatus } from './request.entity';

type Where = FilterQuery<SignatureRequest>;

export const seenBy = (viewer: Reader, id: string): Where => ({ id: idOrNone(id), ...scope(viewer).sees('client') });

/** Every change to a request or its signers is made under its client's lock, so signers take turns. */
export async function lockRequest(tx: Transaction, where: Where): Promise<SignatureRequest | null> {
  const seen = await tx.findOne(SignatureRequest, where);
  if (!seen) return null;
  await lockClient(tx, seen.client.id);
  return tx.findOne(SignatureRequest, where, { refresh: true, populate: ['client'] });
}

export const shownBlobOf = ({ id, copySha256, original }: SignatureRequest): string =>
  copySha256 || !original ? id : original.id;

/** The signatures that this person can give now. */
export const owedBy = (viewer: Reader, now: Date): FilterQuery<Signer> => ({
  account: viewer.id,
  signedAt: null,
  request: { ...openAt(now), ...scope(viewer).actsFor('client') },
});

const SHUT_OUT = `
  select request_id from signer join signature_request request on request.id = request_id
  where state = 'WAITING' and signed_at is null and account_id is not null and not exists (
    select from client_access where (client_id, account_id) = (request.client_id, signer.account_id) and revoked_at is null)`;

/** Those that will not be signed unless staff do something. */
export const stalledAt = (now: Date): Where => ({
  $or: [
    { state: [SignatureStatus.DECLINED, SignatureStatus.EXPIRED] },
    { state: SignatureStatus.WAITING, $or: [{ expiresAt: { $lte: now } }, { id: { $in: [raw(SHUT_OUT)] } }] },
  ],
});
