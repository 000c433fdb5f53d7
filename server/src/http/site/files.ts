import { articlePath, type ArticleSummary, isLegal, LEGAL_SLUGS } from '#common/articles/summary';
import { LOCAL_PREFIX, picturePath } from '#common/firm/pages';
import {
  NOT_FOUND_PAGE,
  type PageText,
  type RenderedPage,
  SITE_INDEX_PATH,
  type SiteIndex,
  textPath,
} from '#common/published';
import type { Edition, FirmServices } from '../../modules/firm';
import type { Build } from './build';
import { manifest, robots, rss, sitemap } from './discovery';
import { pageHtml, portalHtml } from './html';
import { type IconSource, iconSvg, isIconName, iconPng } from './icons';
import { made, type MadeFile } from './made-file';

const PORTAL = /^\/(?:client-portal(?:\/(?:auth|accept|forgot|reset))?|portal\.html)$/;
/** A visitor's device keeps this many, the newest. */
const OFFLINE_ARTICLES = 40;

type Maker = () => Promise<MadeFile> | MadeFile;

/** Everything that one version of the content is served as. Each file is made when it is first asked for, and kept. */
export class SiteFiles {
  readonly version: string;
  private readonly kept = new Map<string, Promise<MadeFile>>();
  private readonly articles: Map<string, ArticleSummary>;
  private fixed?: Promise<string[]>;

  constructor(
    private readonly edition: Edition,
    private readonly pictures: FirmServices['pictures'],
    private readonly build?: Build,
  ) {
    this.version = edition.content.version;
    this.articles = new Map(edition.content.articles.map((article) => [articlePath(article), article]));
  }

  async movedTo(path: string): Promise<string | undefined> {
    const bare = path.replace(/(?<=.)\/$/, '');
    if (PORTAL.test(bare) || (await this.isPage(bare))) return bare === path ? undefined : bare;
    // The page about the firm's town follows the town.
    const local = bare.startsWith(LOCAL_PREFIX) ? await this.fixedPaths() : [];
    return this.edition.content.redirects[bare] ?? local.find((page) => page.startsWith(LOCAL_PREFIX));
  }

  async find(path: string): Promise<MadeFile | undefined> {
    const known = this.kept.get(path);
    if (known) return known;
    const make = this.contentMaker(path) ?? (this.build && (await this.siteMaker(path, this.build)));
    if (!make) return undefined;
    const file = this.kept.get(path) ?? Promise.resolve().then(make);
    this.kept.set(path, file);
    file.catch(() => this.kept.delete(path));
    return file;
  }

  private contentMaker(path: string): Maker | undefined {
    if (path === SITE_INDEX_PATH) return async () => made('json', JSON.stringify(await this.index()));
    const slug = /^\/texts\/([\w-]+)\.json$/.exec(path)?.[1];
    const text = slug && this.edition.text(slug);
    return text ? () => made('json', JSON.stringify(text), { 'x-robots-tag': 'noindex' }) : undefined;
  }

  private async siteMaker(path: string, build: Build): Promise<Maker | undefined> {
    const { content } = this.edition;
    const { firm } = content;
    if (PORTAL.test(path)) return () => made('html', portalHtml(build, firm), { 'x-robots-tag': 'noindex' });
    if (path === '/manifest.webmanifest') return () => made('webmanifest', manifest(firm));
    if (path === '/robots.txt') return () => made('text', robots(firm));
    if (path === '/sitemap.xml') return async () => made('xml', sitemap(content, await this.canonicalPaths(build)));
    if (path === '/rss.xml' && !firm.hiddenPages.includes('blog')) return () => made('xml', rss(content));
    if (path === '/icon.svg') return async () => made('svg', await iconSvg(await this.icon(build)));
    const icon = /^\/icons\/(.+)\.png$/.exec(path)?.[1];
    if (icon && isIconName(icon)) return async () => made('png', await iconPng(await this.icon(build), icon));
    const shared = /^\/sharing(\/.+)\.png$/.exec(path)?.[1]?.replace(/^\/home$/, '/');
    if (shared && (await this.isPage(shared))) return async () => made('png', await this.sharingImage(build, shared));
    if (path !== NOT_FOUND_PAGE && !(await this.isPage(path))) return undefined;
    return async () => made('html', pageHtml(build, content, path, ...(await this.render(build, path))));
  }

  private async fixedPaths(): Promise<string[]> {
    const { build, edition } = this;
    return build ? (this.fixed ??= build.renderer().then(({ fixedPaths }) => fixedPaths(edition.content))) : [];
  }

  private async isPage(path: string): Promise<boolean> {
    return !path.includes('.') && (this.articles.has(path) || (await this.fixedPaths()).includes(path));
  }

  private async render(build: Build, path: string): Promise<[RenderedPage, PageText?]> {
    const slug = this.articles.get(path)?.slug ?? (isLegal(path.slice(1)) ? path.slice(1) : undefined);
    const document = slug && this.edition.text(slug);
    const text: PageText | undefined = document ? [slug, document] : undefined;
    return [await (await build.renderer()).renderPage(this.edition.content, path, text), text];
  }

  /** Several addresses may share one canonical page. */
  private async canonicalPaths(build: Build): Promise<string[]> {
    const pages = await Promise.all((await this.fixedPaths()).map((path) => this.render(build, path)));
    return [...new Set(pages.flatMap(([{ canonical }]) => canonical ?? []))];
  }

  private async icon(build: Build): Promise<IconSource> {
    const { iconId, colour } = this.edition.content.firm;
    return { own: iconId ? (await this.pictures.find(iconId))?.image : undefined, standard: build.icon, colour };
  }

  private async sharingImage(build: Build, path: string): Promise<Buffer> {
    const [{ title }] = await this.render(build, path);
    const backdrop = (await build.renderer()).sharingBackdrop(this.articles.get(path)?.slug);
    const icon = await iconPng(await this.icon(build), 'icon-192');
    return (await import('./sharing-image')).sharingImage(this.edition.content.firm, title, backdrop, icon);
  }

  private async index(): Promise<SiteIndex> {
    const { content } = this.edition;
    const articles = content.articles.slice(0, OFFLINE_ARTICLES);
    const offline = [
      ...(await this.fixedPaths()),
      ...articles.map(articlePath),
      ...[...LEGAL_SLUGS, ...articles.map(({ slug }) => slug)].map(textPath),
      ...[content.firm.logo?.id].flatMap((id) => (id ? picturePath(id) : [])),
      NOT_FOUND_PAGE,
      '/icon.svg',
      '/icons/icon-192.png',
    ];
    return { ...content, script: this.build?.script, offline };
  }
}
