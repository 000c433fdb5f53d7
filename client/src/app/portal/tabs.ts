import {
  FileUp,
  LayoutGrid,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  PenLine,
  ReceiptText,
  UserRound,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { later } from '../../ui/portal/on-demand';
import { DashboardTab } from './dashboard-tab';
import type { TabCounts } from './use-tab-counts';

export interface PortalTab {
  /** Its address is `?tab=NAME`, which mail links to, so a name never changes. */
  name: string;
  label: string;
  Icon: LucideIcon;
  Screen: ComponentType;
  /** How many things wait there, and what a screen reader says after the number. */
  waiting?: { count: keyof TabCounts; what: string };
  /** A phone's tab bar leaves it out, and the dashboard links to it. */
  wideOnly?: boolean;
  /** It is in the bar only while it is open. A mail or the dashboard leads to it. */
  onDemand?: boolean;
}

const RequestsTab = later(async () => (await import('./later-screens')).RequestsTab);
const FilesTab = later(async () => (await import('./later-screens')).FilesTab);
const MyInvoices = later(async () => (await import('./later-screens')).MyInvoices);
const MyMessages = later(async () => (await import('./later-screens')).MyMessages);
const SignTab = later(async () => (await import('./later-screens')).SignTab);
const ProfileTab = later(async () => (await import('./later-screens')).ProfileTab);

/** The first is the default. A phone has room for five. */
export const tabs: [PortalTab, ...PortalTab[]] = [
  { name: 'dashboard', label: 'Dashboard', Icon: LayoutGrid, Screen: DashboardTab },
  {
    name: 'requests',
    label: 'Requests',
    Icon: ListChecks,
    Screen: RequestsTab,
    waiting: { count: 'requests', what: 'to answer' },
  },
  { name: 'files', label: 'Upload Files', Icon: FileUp, Screen: FilesTab },
  { name: 'invoices', label: 'Invoices', Icon: ReceiptText, Screen: MyInvoices, wideOnly: true },
  {
    name: 'messages',
    label: 'Messages',
    Icon: MessageSquare,
    Screen: MyMessages,
    waiting: { count: 'messages', what: 'unread' },
  },
  { name: 'sign', label: 'Sign', Icon: PenLine, Screen: SignTab, wideOnly: true, onDemand: true },
  { name: 'profile', label: 'Profile', Icon: UserRound, Screen: ProfileTab },
];
