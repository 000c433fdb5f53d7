import { displayName } from '#common/text';
import { ClientLabelsDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';

/** The tags in use, and the colleagues to whom a client can be assigned, as a select takes them. */
export function useLabels(): { tags: string[]; colleagues: { value: string; label: string }[] } {
  const { clientTags = [], staff = [] } = useLiveQuery(ClientLabelsDocument, {}).data ?? {};
  const colleagues = staff.flatMap(({ id, status, account }) =>
    status === 'DEACTIVATED' ? [] : { value: id, label: displayName(account) },
  );
  return { tags: clientTags, colleagues };
}
