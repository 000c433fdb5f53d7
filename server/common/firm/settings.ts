import { type Firm, firm as written } from '../firm';
import { startingPlans } from './starting-plans';

/** A plan keeps its id when it is renamed, since links and the assistant's answers name it. */
export const PLAN_IDS = ['essentials', 'growth', 'pro', 'fourth'] as const;

export interface Plan {
  id: string;
  name: string;
  description: string;
  /** Whole cents a month, in Canadian dollars. */
  price: number;
  popular: boolean;
  /** It also has all that the plan before it has. */
  addsToPrevious: boolean;
  features: string[];
}

export const OPTIONAL_PAGES = ['approach', 'pricing', 'blog', 'local', 'calculator'] as const;

export type OptionalPage = (typeof OPTIONAL_PAGES)[number];

export interface ShownPicture {
  id: string;
  width: number;
  height: number;
}

/** All of it is public: every page carries it. */
export interface FirmSettings extends Omit<Firm, 'planPrices' | 'geo'> {
  /** Counts the saves. */
  revision: number;
  geo: Firm['geo'] | null;
  nearby: string[];
  /** The days of both kinds of hours, as in Mon-Fri. */
  days: string;
  /** As chosen. `brandColour` gives the shade that is used. */
  colour: string;
  logo: ShownPicture | null;
  iconId: string | null;
  plans: Plan[];
  cardLink: string;
  /** Any other way to pay, in the firm's words. */
  paymentNote: string;
  hiddenPages: OptionalPage[];
  /** Of files that are accepted besides the usual kinds, in lower case and without the dot. */
  extraExtensions: string[];
}

export const SAMPLE_TOWN = { city: 'Saskatoon', nearby: ['Warman', 'Martensville'], latitude: 52.1332 };

export const SPRUCE = '#17453b';

const { planPrices: _inThePlans, ...details } = written;

/** The settings until some are stored. */
export const startingSettings: FirmSettings = {
  ...details,
  revision: 0,
  nearby: written.address.city === SAMPLE_TOWN.city ? SAMPLE_TOWN.nearby : [],
  days: 'Mon-Fri',
  colour: SPRUCE,
  logo: null,
  iconId: null,
  plans: startingPlans,
  cardLink: '',
  paymentNote: '',
  hiddenPages: [],
  extraExtensions: [],
};
