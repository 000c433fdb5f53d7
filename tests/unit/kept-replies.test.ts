import { InMemoryCache } from '@apollo/client';
import { expect, test } from 'vitest';
import { ActiveRequestsDocument, DashboardDocument, MyFilesDocument } from '../../client/src/gql/graphql';
import { upgradeReplies } from '../../client/src/lib/apollo/older-replies';
import { keptReleases } from '../support/releases';

const repliesIn = (stored: any): any =>
  stored?.cache?.ROOT_QUERY
    ? stored
    : stored && typeof stored === 'object' && Object.values(stored).map(repliesIn).find(Boolean);

test.each(keptReleases())(
  'what release $version kept still shows its home, checklists and files offline',
  ({ phone }) => {
    const { cache: kept, ownerId } = repliesIn(phone.signedIn);
    const cache = new InMemoryCache().restore(upgradeReplies(kept, ownerId));
    const read = (query: any, variables = {}): any => {
      const { result, missing } = cache.diff({ query, variables, optimistic: false });
      expect(missing?.missing).toBeUndefined();
      return result;
    };
    expect(read(DashboardDocument).reminders.nodes).toMatchObject([{ message: 'A sample reminder.' }]);
    expect(read(ActiveRequestsDocument).myRequests).toMatchObject([
      { clientId: ownerId, items: [{ label: 'Sample slip' }] },
    ]);
    expect(read(MyFilesDocument, { filter: {}, first: 50 }).files.nodes).toHaveLength(3);
  },
);
