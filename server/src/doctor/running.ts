import type { Doctor } from '../platform/doctor';
import type { Stores } from '../platform/platform';
import { examineDatabase, examineKeysAndBackups } from './data';
import { examineServices } from './services';
import { doubtfulSettings } from './setup';

/** The checks of the `doctor` command, for the launch checklist. */
export const doctorFor = (stores: Stores): Doctor => ({
  installation: async () => [...doubtfulSettings(stores.config), ...(await examineDatabase(stores))],
  services: async () =>
    (await Promise.all([examineServices(stores.config, stores.storage), examineKeysAndBackups(stores)])).flat(),
});
