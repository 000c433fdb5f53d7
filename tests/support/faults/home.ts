import type { ApiClient } from '../api-client';
import type { Cluster } from '../cluster';
import { insertClient } from '../inserted-people';

export interface SentFile {
  id: string;
  name: string;
  size: number;
  sha256: string;
  ownerId: string;
  /** The firm is told of it when its batch is whole. */
  inBatch: boolean;
  withdrawn?: boolean;
}

/** Two people who act for each other, and what their records must come to, going by what the server acknowledged. */
export interface Home {
  /** In every name and text of theirs, so that one which reaches another home is known at sight. */
  mark: string;
  client: ApiClient;
  partner: ApiClient;
  files: SentFile[];
  cancelled: string[];
  companyName: string | null;
  thread: { body: string; unread: boolean }[];
  reminders: { message: string; read: boolean }[];
  checklists: { id: string; title: string; items: unknown[] }[];
  invoices: { id: string; total: number; balance: number }[];
  credit: number;
  signatures: { id: string; title: string; typedNames: string[] }[];
  /** How often each action must be in the audit log. */
  logged: Record<string, number>;
}

export const marksIn = (text: string) => new Set(text.match(/home-\d{3}/g));

export const log = ({ logged }: Home, action: string, times = 1) =>
  void (logged[action] = (logged[action] ?? 0) + times);

export async function newHome(cluster: Cluster, admin: ApiClient, index: number): Promise<Home> {
  const mark = `home-${String(index).padStart(3, '0')}`;
  const app = { url: admin.url, now: () => new Date(), sql: cluster.sql };
  const client = await insertClient(app, { firstName: 'First', lastName: mark });
  const partner = await insertClient(app, { firstName: 'Second', lastName: mark });
  await admin.mutate('clientAccessGrant', { clientId: client.id, email: partner.email });
  await admin.mutate('clientAccessGrant', { clientId: partner.id, email: client.email });
  const lists = { files: [], cancelled: [], thread: [], reminders: [], checklists: [], invoices: [], signatures: [] };
  return { mark, client, partner, ...lists, companyName: null, credit: 0, logged: {} };
}
