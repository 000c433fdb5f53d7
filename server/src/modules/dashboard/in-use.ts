import { registerEnumType } from 'type-graphql';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import { LedgerEntry } from '../billing';
import { scope } from '../clients';
import { Delivery } from '../delivery';
import { TaxReturn } from '../returns';
import { SignatureRequest } from '../signing';

export enum Feature {
  RETURNS = 'RETURNS',
  SIGNING = 'SIGNING',
  DELIVERY = 'DELIVERY',
  BANK_DEPOSITS = 'BANK_DEPOSITS',
}

registerEnumType(Feature, { name: 'Feature', description: 'A part of the product that a firm may never need.' });

/** Those of which the viewer can see a record. There is no switch to set, so none can hide a firm's own work. */
export async function featuresInUse(em: Transaction, viewer: Viewer): Promise<Feature[]> {
  const [seen, idOnly] = [{ id: { $ne: null }, ...scope(viewer).sees('client') }, { fields: ['id'] } as const];
  const examples: Record<Feature, object | null> = {
    RETURNS: await em.findOne(TaxReturn, seen, idOnly),
    SIGNING: await em.findOne(SignatureRequest, seen, idOnly),
    DELIVERY: await em.findOne(Delivery, seen, idOnly),
    BANK_DEPOSITS: await em.findOne(LedgerEntry, { ...seen, bankKey: { $ne: null } }, idOnly),
  };
  return Object.values(Feature).filter((feature) => examples[feature]);
}
