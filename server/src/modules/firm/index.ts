import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import { Logo } from './logos/logo.entity';
import { LogoResolver } from './logos/logo.resolver';
import { logoRoutes } from './logos/logo.routes';
import { LogoService } from './logos/logo.service';
import { PublicPicture } from './pictures/picture.entity';
import { PictureResolver } from './pictures/picture.resolver';
import { pictureRoutes } from './pictures/picture.routes';
import { PictureService } from './pictures/picture.service';
import { StoredSettings } from './settings/settings.entity';
import { FirmSettingsResolver } from './settings/settings.resolver';
import { FirmSettingsService } from './settings/settings.service';

export type { Picture } from './logos/logo-image';
export { Logo } from './logos/logo.entity';
export type { LogoService } from './logos/logo.service';
export { settingsToFix } from './settings/left-to-do';
export { readSettings } from './settings/settings.service';

/** The firm's own things: its settings, logos and pictures. */
export const firmModule = defineModule({
  entities: [Logo, PublicPicture, StoredSettings],
  resolvers: [LogoResolver, PictureResolver, FirmSettingsResolver],
  create(platform: Platform, { audit }: AuditServices) {
    const logos = new LogoService(platform, audit);
    const pictures = new PictureService(platform);
    const firmSettings = new FirmSettingsService(platform, { audit, logos, pictures });
    return {
      services: { logos, pictures, firmSettings },
      routes: [logoRoutes(logos), pictureRoutes(pictures)],
      timed: { 'unused pictures': () => pictures.removeUnused() },
    };
  },
});

export type FirmServices = ServicesOf<typeof firmModule>;
