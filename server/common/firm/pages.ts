import { slugOf } from '../text';
import { firm, shows } from './current';
import { type FirmSettings, type OptionalPage, SPRUCE } from './settings';

export const LOCAL_PREFIX = '/cpa-near-me-';

/** The page about the firm's town, whose address follows the town. */
export const localPath = (): string => LOCAL_PREFIX + (slugOf(firm.address.city) || 'town');

const ADDRESSES: [OptionalPage, RegExp][] = [
  ['approach', /^\/our-approach(?:$|[/?#])/],
  ['pricing', /^\/(?:pricing(?:$|[/?#])|#pricing$)/],
  ['blog', /^\/(?:blog|rss\.xml)(?:$|[/?#])/],
  ['local', /^\/cpa-near-me-/],
  ['calculator', /^\/calculator/],
];

/** False for a path, or a link within the site, whose page the firm has turned off. */
export const isShown = (path: string): boolean =>
  !ADDRESSES.some(([page, address]) => address.test(path) && !shows(page));

export const picturePath = (id: string): string => `/pictures/${id}`;

/** A browser fetches an icon again only when its address changes. */
export function iconPath(file: string, { iconId, colour }: FirmSettings = firm): string {
  return iconId || colour !== SPRUCE ? `${file}?v=${iconId?.slice(0, 8) ?? colour.slice(1)}` : file;
}
