import { postalAddress } from '#common/clients';
import { Refusal } from '../../../platform/refusal';
import type { Step } from '../bulk/steps';
import type { ClientImportPreviewPayload } from './import.types';
import type { ColumnChoice } from './layout';
import { type Choices, digestOf, planImport, stepsOf } from './plan';
import { readClients } from './read-clients';
import type { Standing } from './standing';

export interface List {
  bytes: Buffer;
  columns: ColumnChoice[];
}

export async function preview({ bytes, columns }: List, standing: Standing): Promise<ClientImportPreviewPayload> {
  const plan = planImport(await readClients(bytes, columns), standing);
  const { added, ...rest } = plan;
  const clients = added.map(({ row, details }) => ({ ...details, row, address: postalAddress(details) || null }));
  return { ...rest, clients, digest: digestOf(plan) };
}

/** The steps that do what the preview with this digest showed. */
export async function steps(list: List, standing: Standing, digest: string, choices: Choices): Promise<Step[]> {
  const plan = planImport(await readClients(list.bytes, list.columns), standing);
  if (digestOf(plan) === digest) return stepsOf(plan, choices);
  throw new Refusal({
    code: 'PREVIEW_OUTDATED',
    message: 'Some of these clients have changed since the preview. Look it over again.',
  });
}
