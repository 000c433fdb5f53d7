import { adoptSettings, firm } from '#common/firm/current';
import { plural } from '#common/text';
import { examineData } from '../doctor/data';
import { failure } from '../doctor/finding';
import { examineServices } from '../doctor/services';
import { doubtfulSettings, sampleDetails } from '../doctor/setup';
import { withStores } from '../main';
import { readSettings } from '../modules/firm';
import type { Config } from '../platform/config';
import { openStorage } from '../platform/storage/open';
import { print } from './print';

export async function doctor(config: Config): Promise<void> {
  const data = await withStores(config, async (stores) => {
    adoptSettings(await readSettings(stores.db, config));
    return examineData(stores);
  }).catch((error: unknown) => [failure('Database', error)]);
  const findings = [
    ...data,
    ...(await examineServices(config, openStorage(config))),
    ...doubtfulSettings(config),
    ...sampleDetails(firm),
  ];
  const width = Math.max(...findings.map(({ subject }) => subject.length));
  const failed = findings.filter(({ status }) => status === 'FAILED').length;
  print(
    ...findings.map(({ status, subject, detail }) => `${status.padEnd(6)}  ${subject.padEnd(width)}  ${detail}`),
    '',
    failed > 0 ? `${plural(failed, 'check')} failed.` : 'Every configured service works.',
  );
  if (failed > 0) process.exitCode = 1;
}
