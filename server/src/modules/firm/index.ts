import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import { Article, ArticleVersion, FormerAddress } from './articles/article.entity';
import { ArticleResolver } from './articles/article.resolver';
import { ArticleService } from './articles/article.service';
import { PublishedSite } from './articles/published-site';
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

export type { Edition, PublishedSite } from './articles/published-site';
export type { Picture } from './logos/logo-image';
export { Logo } from './logos/logo.entity';
export type { LogoService } from './logos/logo.service';
export { settingsToFix } from './settings/left-to-do';
export { readSettings } from './settings/settings.service';

/** The firm's own things: its settings, articles, logos and pictures. */
export const firmModule = defineModule({
  entities: [Logo, PublicPicture, StoredSettings, Article, ArticleVersion, FormerAddress],
  resolvers: [LogoResolver, PictureResolver, FirmSettingsResolver, ArticleResolver],
  create(platform: Platform, { audit }: AuditServices) {
    const logos = new LogoService(platform, audit);
    const pictures = new PictureService(platform);
    const firmSettings = new FirmSettingsService(platform, { audit, logos, pictures });
    const articles = new ArticleService(platform, { audit, pictures });
    const publishedSite = new PublishedSite(platform);
    return {
      services: { logos, pictures, firmSettings, articles, publishedSite },
      async start() {
        await articles.loadStarting();
        await publishedSite.load();
      },
      routes: [logoRoutes(logos), pictureRoutes(pictures)],
      timed: { 'unused pictures': () => pictures.removeUnused() },
    };
  },
});

export type FirmServices = ServicesOf<typeof firmModule>;
