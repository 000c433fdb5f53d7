import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import { Logo } from './logos/logo.entity';
import { LogoResolver } from './logos/logo.resolver';
import { logoRoutes } from './logos/logo.routes';
import { LogoService } from './logos/logo.service';

export type { Picture } from './logos/logo-image';
export { Logo } from './logos/logo.entity';
export type { LogoService } from './logos/logo.service';

/** The firm's own things: its logos. */
export const firmModule = defineModule({
  entities: [Logo],
  resolvers: [LogoResolver],
  create(platform: Platform, above: AuditServices) {
    const logos = new LogoService(platform, above.audit);
    return { services: { logos }, routes: [logoRoutes(logos)] };
  },
});

export type FirmServices = ServicesOf<typeof firmModule>;
