import type { ComponentType } from 'react';
import { may, type Permission } from '#common/permissions';
import type { Listing } from '../../features/dashboard/use-features';
import { onDemand } from '../../ui/portal/on-demand';
import { FilesTab, ProfileTab } from './later-screens';

export const adminGroups = ['Practice', 'Billing', 'Website', 'Firm', 'You'] as const;

export interface AdminPanel {
  /** Its address is `?tab=admin&panel=NAME`, which mail links to, so a name never changes. */
  name: string;
  label: string;
  /** Without one, it opens only by its address. */
  group?: (typeof adminGroups)[number];
  /** The screen that it is reached from, which the navigation then marks. */
  within?: string;
  /** The short navigation lists it only while this is in use, or never. Left out, it always does. */
  listed?: Listing;
  /** Staff without it do not see the screen. */
  needs?: Permission;
  Screen: ComponentType;
}

/** The first is the default. */
export const adminPanels: [AdminPanel, ...AdminPanel[]] = [
  {
    name: 'home',
    label: 'Today',
    group: 'Practice',
    Screen: onDemand(async () => (await import('./admin-home')).AdminHome),
  },
  {
    name: 'returns',
    label: 'Returns',
    group: 'Practice',
    listed: 'RETURNS',
    Screen: onDemand(async () => (await import('./returns-admin')).ReturnsAdmin),
  },
  {
    name: 'inbox',
    label: 'Inbox',
    group: 'Practice',
    Screen: onDemand(async () => (await import('../../features/documents/inbox/inbox-panel')).InboxPanel),
  },
  {
    name: 'requests',
    label: 'Requests',
    group: 'Practice',
    Screen: onDemand(async () => (await import('./requests-admin')).RequestsAdmin),
  },
  {
    name: 'delivery',
    label: 'Deliver Returns',
    group: 'Practice',
    listed: 'DELIVERY',
    Screen: onDemand(async () => (await import('./signing-screens')).DeliveryAdmin),
  },
  {
    name: 'signatures',
    label: 'Signatures',
    group: 'Practice',
    listed: 'SIGNING',
    Screen: onDemand(async () => (await import('./signing-screens')).SignaturesAdmin),
  },
  {
    name: 'messages',
    label: 'Messages',
    group: 'Practice',
    Screen: onDemand(async () => (await import('../../features/messages/threads/messages-panel')).MessagesPanel),
  },
  {
    name: 'clients',
    label: 'Clients',
    group: 'Practice',
    Screen: onDemand(async () => (await import('./clients-screen')).ClientsScreen),
  },
  {
    name: 'reminders',
    label: 'Reminders',
    group: 'Practice',
    Screen: onDemand(async () => (await import('../../features/messages/reminders/reminders-panel')).RemindersPanel),
  },
  {
    name: 'templates',
    label: 'Templates',
    group: 'Practice',
    listed: 'never',
    Screen: onDemand(async () => (await import('../../features/returns/admin/templates-panel')).TemplatesPanel),
  },
  {
    name: 'enquiries',
    label: 'Enquiries',
    group: 'Website',
    needs: 'visitors',
    Screen: onDemand(async () => (await import('../../features/website/enquiries/enquiries-panel')).EnquiriesPanel),
  },
  {
    name: 'articles',
    label: 'Articles',
    group: 'Website',
    listed: 'never',
    needs: 'settings',
    Screen: onDemand(async () => (await import('../../features/firm/articles/articles-panel')).ArticlesPanel),
  },
  {
    name: 'assistant',
    label: 'Assistant',
    group: 'Website',
    listed: 'never',
    needs: 'settings',
    Screen: onDemand(async () => (await import('../../features/website/chat/admin/assistant-panel')).AssistantPanel),
  },
  {
    name: 'subscribers',
    label: 'Subscribers',
    group: 'Website',
    listed: 'never',
    needs: 'visitors',
    Screen: onDemand(
      async () => (await import('../../features/website/newsletter/admin/subscribers-panel')).SubscribersPanel,
    ),
  },
  {
    name: 'calculator',
    label: 'Calculator',
    group: 'Website',
    listed: 'never',
    needs: 'visitors',
    Screen: onDemand(
      async () => (await import('../../features/website/calculator/admin/calculator-panel')).CalculatorPanel,
    ),
  },
  {
    name: 'invoices',
    label: 'Invoices',
    group: 'Billing',
    Screen: onDemand(async () => (await import('./invoices-screen')).InvoicesScreen),
  },
  {
    name: 'bank',
    label: 'Bank Deposits',
    group: 'Billing',
    listed: 'BANK_DEPOSITS',
    needs: 'everyClient',
    Screen: onDemand(async () => (await import('../../features/billing/bank/bank-panel')).BankPanel),
  },
  {
    name: 'books',
    label: 'Books',
    group: 'Billing',
    needs: 'wholeFirm',
    Screen: onDemand(async () => (await import('../../features/billing/books/books-panel')).BooksPanel),
  },
  {
    name: 'logos',
    label: 'Logos',
    group: 'Billing',
    listed: 'never',
    needs: 'settings',
    Screen: onDemand(async () => (await import('../../features/firm/logos/logos-panel')).LogosPanel),
  },
  {
    name: 'settings',
    label: 'Settings',
    group: 'Firm',
    needs: 'settings',
    Screen: onDemand(async () => (await import('../../features/firm/settings/settings-panel')).SettingsPanel),
  },
  {
    name: 'staff',
    label: 'Staff',
    group: 'Firm',
    needs: 'staff',
    Screen: onDemand(async () => (await import('./staff-screen')).StaffScreen),
  },
  {
    name: 'audit',
    label: 'Audit Log',
    group: 'Firm',
    listed: 'never',
    Screen: onDemand(async () => (await import('../../features/audit/audit-panel')).AuditPanel),
  },
  {
    name: 'security',
    label: 'Security',
    group: 'Firm',
    listed: 'never',
    needs: 'staff',
    Screen: onDemand(async () => (await import('../../features/audit/security-panel')).SecurityPanel),
  },
  {
    name: 'mail',
    label: 'Mail',
    group: 'Firm',
    Screen: onDemand(async () => (await import('../../features/mail/mail-panel')).MailPanel),
  },
  {
    name: 'retention',
    label: 'Former Clients',
    group: 'Firm',
    listed: 'never',
    needs: 'purge',
    Screen: onDemand(async () => (await import('../../features/retention/retention-panel')).RetentionPanel),
  },
  {
    name: 'backups',
    label: 'Backups',
    group: 'Firm',
    listed: 'never',
    needs: 'settings',
    Screen: onDemand(async () => (await import('../../features/upkeep/backups-panel')).BackupsPanel),
  },
  {
    name: 'launch',
    label: 'Launch Checklist',
    group: 'Firm',
    listed: 'never',
    needs: 'settings',
    Screen: onDemand(async () => (await import('../../features/upkeep/launch-panel')).LaunchPanel),
  },
  { name: 'profile', label: 'Profile', group: 'You', Screen: ProfileTab },
  { name: 'files', label: 'Upload Files', Screen: FilesTab },
  {
    name: 'review',
    label: 'Review',
    within: 'inbox',
    Screen: onDemand(async () => (await import('../../features/documents/review/review-panel')).ReviewPanel),
  },
  {
    name: 'folders',
    label: 'Bring In Folders',
    within: 'inbox',
    Screen: onDemand(async () => (await import('../../features/documents/folders/folders-panel')).FoldersPanel),
  },
];

export const panelsFor = (viewer: Parameters<typeof may>[0]): AdminPanel[] =>
  adminPanels.filter(({ needs }) => !needs || may(viewer, needs));
