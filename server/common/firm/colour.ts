import { firm } from './current';
import { SPRUCE } from './settings';

// The brand colour is text on the sky and straw grounds, and a ground for straw text. Each needs WCAG's 4.5 to 1.
const MOST_LUMINANCE = 0.125;
// Past this, wheat and mist no longer reach that ratio on it.
const MOST_FOR_WHEAT = 0.055;

const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

const hexOf = (channels: number[]): string =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

/** WCAG 2's relative luminance. */
function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour itself if text stays readable with it, or else the lightest shade of it with which it does. */
export function readable(hex: string): string {
  let shade = hex;
  for (let share = 0.99; luminance(shade) > MOST_LUMINANCE; share -= 0.01) {
    shade = hexOf(channelsOf(hex).map((channel) => channel * share));
  }
  return shade;
}

export const brandColour = (): string => readable(firm.colour);

/** The style sheets' values that follow the brand colour. Until one is chosen they are blank, and the sheets' own stand. */
export function brandProperties(hex = firm.colour): Record<string, string> {
  const shade = readable(hex);
  const isDeep = luminance(shade) <= MOST_FOR_WHEAT;
  if (hex === SPRUCE) return { '--spruce': '', '--accent-on-brand': '', '--muted-on-brand': '' };
  return {
    '--spruce': shade,
    '--accent-on-brand': isDeep ? '#d9a93f' : '#f1e4bd',
    '--muted-on-brand': isDeep ? '#c3d2d0' : '#faf8f2',
  };
}
