import type { ApiClient } from './api-client';

export async function addClient(admin: ApiClient, details: object): Promise<string> {
  const { client, userErrors } = await admin.mutate('clientCreate', { kind: 'PERSON', ...details }, 'client { id }');
  if (!client) throw new Error(userErrors[0].message);
  return client.id;
}

/** Gives a login a spouse and a farm to act for, in one household. */
export async function addFamily(admin: ApiClient, { id, email }: ApiClient) {
  const spouse = await addClient(admin, { firstName: 'Bo', lastName: 'Sample', email });
  const farm = await addClient(admin, { kind: 'CORPORATION', companyName: 'Sample Farms Ltd.' });
  await admin.mutate('householdJoin', { clientIds: [id, spouse, farm] });
  for (const clientId of [spouse, farm]) await admin.mutate('clientAccessGrant', { clientId, email });
  return { spouse, farm };
}
