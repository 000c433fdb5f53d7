import { expect, test } from 'vitest';
import { addClient } from '../support/households';
import { addReturn, returnsOf } from '../support/returns';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

test('a merge adds the duplicate’s repeating work, and puts off none of the kept client’s dates', async () => {
  const admin = await app.admin();
  const company = () => addClient(admin, { kind: 'CORPORATION', companyName: 'Sample Ltd.', yearEnd: '12-31' });
  const facts = { incomeReturn: 'no', balanceMonths: 'three', gst: 'annual' };
  async function absorb(clientId: string) {
    const duplicateId = await company();
    await admin.mutate('taxProfileUpdate', { clientId: duplicateId, ...facts });
    expect((await admin.mutate('clientMerge', { clientId, duplicateId })).userErrors).toEqual([]);
    return (await admin.query(`{ taxProfile(clientId: "${clientId}") { incomeReturn balanceMonths gst } }`)).taxProfile;
  }

  const [unset, saved, blank] = [await company(), await company(), await company()];
  await admin.mutate('taxProfileUpdate', { clientId: saved, payroll: 'monthly' });
  for (const clientId of [unset, saved]) {
    await addReturn(admin, clientId, { kind: 'T2', taxYear: 2024 });
    expect(await absorb(clientId)).toEqual({ incomeReturn: 'yes', balanceMonths: 'two', gst: 'annual' });
    expect(await returnsOf(admin, { clientId, kind: 'T2' })).toMatchObject([{ payBy: '2025-02-28' }]);
  }
  expect(await absorb(blank)).toEqual(facts);
});
