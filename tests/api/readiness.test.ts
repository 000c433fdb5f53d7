import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, expect, test, vi } from 'vitest';
import { filesUnder } from '../support/stored-files';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

function mend() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}
afterEach(mend);

async function readiness() {
  const response = await app.visitor().fetch('/readyz');
  return [response.status, (await response.json()).failing];
}

const refusing = (code: string) => () =>
  vi.spyOn(fs.promises, 'writeFile').mockRejectedValue(Object.assign(new Error(code), { code }));

test.each([
  ['is full', () => vi.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: 10, bsize: 4096 } as any)],
  ['is past its quota', refusing('EDQUOT')],
  ['has turned read-only', refusing('EROFS')],
])('the app is not ready while its disk %s', async (_how, spoil) => {
  spoil();
  syncBuiltinESMExports();
  expect(await readiness()).toEqual([503, ['storage']]);
  expect((await app.visitor().fetch('/healthz')).status).toBe(200);
  mend();
  expect(await readiness()).toEqual([200, undefined]);
  expect(filesUnder(app.data.env.DATA_DIR, 'files')).toEqual([]);
});
