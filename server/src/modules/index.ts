import type { Parts, ServicesOf } from '../platform/module';
import type { Platform } from '../platform/platform';
import { auditModule } from './audit';
import { billingModule } from './billing';
import { clientsModule } from './clients';
import { dashboardModule } from './dashboard';
import { deliveryModule } from './delivery';
import { documentsModule } from './documents';
import { firmModule } from './firm';
import { identityModule } from './identity';
import { mailModule } from './mail';
import { messagesModule } from './messages';
import { notifyModule } from './notify';
import { retentionModule } from './retention';
import { returnsModule } from './returns';
import { signingModule } from './signing';
import { upkeepModule } from './upkeep';
import { websiteModule } from './website';

/** Every module, in order. Each may import only those before it, and `npm run check` reads the order from here. */
export const modules = [
  auditModule,
  firmModule,
  mailModule,
  identityModule,
  clientsModule,
  notifyModule,
  documentsModule,
  billingModule,
  messagesModule,
  signingModule,
  returnsModule,
  deliveryModule,
  websiteModule,
  retentionModule,
  upkeepModule,
  dashboardModule,
] as const;

type AllOf<List> = List extends readonly [infer First, ...infer Rest] ? ServicesOf<First> & AllOf<Rest> : unknown;

export type Services = AllOf<typeof modules>;

export interface Running {
  services: Services;
  parts: Parts<object>[];
}

export function createModules(platform: Platform): Running {
  // Filled from the top, and no module's types name anything below it.
  const services = {} as Services;
  const parts = modules.map((module): Parts<object> => {
    const created = module.create(platform, { ...services });
    Object.assign(services, created.services);
    return created;
  });
  return { services, parts };
}
