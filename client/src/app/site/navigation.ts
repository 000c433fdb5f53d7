import { isShown } from '#common/firm/pages';

export interface NavItem {
  label: string;
  to: string;
}

export const SERVICE_LINKS = [
  { label: 'Bookkeeping', to: '/bookkeeping', note: 'Reconciled books, payroll, GST and PST' },
  { label: 'Accounting', to: '/accounting', note: 'Statements, budgets and forecasts' },
  { label: 'Tax', to: '/tax', note: 'Returns, planning and CRA letters' },
];

export const MAIN_LINKS: (NavItem & { submenu?: typeof SERVICE_LINKS })[] = [
  { label: 'Home', to: '/' },
  { label: 'Our Approach', to: '/our-approach' },
  { label: 'Services', to: '/services', submenu: SERVICE_LINKS },
  { label: 'Pricing', to: '/pricing' },
  { label: 'Blog', to: '/blog' },
  { label: 'Contact', to: '/contact' },
];

export const LEGAL_LINKS: NavItem[] = [
  { label: 'Privacy Policy', to: '/privacy-policy' },
  { label: 'Terms of Use', to: '/terms-of-use' },
  { label: 'Website Disclaimer', to: '/website-disclaimer' },
  { label: 'Cookie Policy', to: '/cookie-policy' },
];

/** Without those whose page the firm has turned off. */
export const shown = <Item extends NavItem>(links: Item[]): Item[] => links.filter(({ to }) => isShown(to));
