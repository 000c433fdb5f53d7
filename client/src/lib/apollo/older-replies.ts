// Release 0.1.0's replies, as this one would have kept them. An update can take effect on a start with no signal, and a
// reply that lacks one field would then show nothing. Invoices wait for a connection, since their balances cannot be inferred.
import type { NormalizedCacheObject, StoreObject } from '@apollo/client';

type Additions = (record: StoreObject, ownerId: string) => object;

/** A login then had one client, with its own id. */
const ADDITIONS: Record<string, Additions> = {
  Reminder: (_record, clientId) => ({ clientId }),
  Message: ({ fromFirm, readAt }) => ({ mine: !fromFirm, unread: Boolean(fromFirm) && !readAt }),
  ClientFile: ({ name }, clientId) => ({
    clientId,
    originalName: name,
    sha256: '',
    staffOnly: false,
    sentBackAt: null,
    requestItemIds: [],
    readState: 'OFF',
    isGuessed: false,
    problem: null,
    hasOpenCopy: false,
    guesses: [],
    doubt: null,
  }),
  DocumentRequest: ({ items }, clientId) => ({ clientId, returnId: null, 'items({"withHidden":true})': items }),
  RequestItem: () => ({ rules: null, answer: null, lastAnswer: null, hidden: false, acceptedAs: null }),
  Query: (root) => ({
    myRequests: (root['requests({"filter":{"view":"ACTIVE"},"first":30})'] as StoreObject | undefined)?.nodes,
    myReturns: { __typename: 'OwnReturns', returns: [], payments: [] },
    'files({"filter":{"troubled":true},"first":10})': { __typename: 'ClientFileConnection', nodes: [] },
    toSignCount: 0,
  }),
};

/** A list no longer names the login's client in its filter. The dashboard's files have no filter at all. */
const renamed = (field: string, ownerId: string): string =>
  field
    .replace(new RegExp(`"clientId":"${ownerId}",?`), '')
    .replace('files({"filter":{},"first":5})', 'files({"first":5})');

export function upgradeReplies(kept: NormalizedCacheObject, ownerId: string): NormalizedCacheObject {
  const records = Object.entries(kept).map(([id, record = {}]) => {
    const fields = Object.entries(record).map(([field, value]) => [renamed(field, ownerId), value]);
    return [id, { ...ADDITIONS[String(record.__typename)]?.(record, ownerId), ...Object.fromEntries(fields) }];
  });
  return Object.fromEntries(records);
}
