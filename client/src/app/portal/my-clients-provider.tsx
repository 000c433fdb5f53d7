import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { displayName } from '#common/text';
import { TabCountsDocument } from '../../gql/graphql';
import { timesForgotten } from '../../lib/apollo/ended-access';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { MyClientsContext } from '../../lib/session/my-clients';

export function MyClientsProvider({ children }: { children: ReactNode }): ReactNode {
  const mine = useLiveQuery(TabCountsDocument, {}).data?.myClients;
  const clients = useMemo(
    () =>
      (mine ?? []).map(({ id, isOwn, account, unreadMessageCount }) => {
        return { id, name: displayName(account), clientId: isOwn ? undefined : id, unreadMessageCount };
      }),
    [mine],
  );
  const key = useSyncExternalStore(timesForgotten.subscribe, timesForgotten.get);
  return (
    <MyClientsContext key={key} value={clients}>
      {children}
    </MyClientsContext>
  );
}
