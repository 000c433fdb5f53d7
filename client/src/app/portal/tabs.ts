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
import { type ComponentType, lazy } from 'react';
import { MyInvoices } from '../../features/billing/my-invoices';
import { MyMessages } from '../../features/messages/threads/my-messages';
import { DashboardTab } from './dashboard-tab';
import { FilesTab } from './files-tab';
import { ProfileTab } from './profile-tab';
import { RequestsTab } from './requests-tab';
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

const SignTab = lazy(async () => ({ default: (await import('./sign-tab')).SignTab }));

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
