import type { ApolloClient } from '@apollo/client';
import { clientKindLabels, contactableStatuses } from '#common/clients';
import { MAX_PAGE_SIZE } from '#common/limits';
import {
  type ClientFilter,
  type PersonFragment,
  RecipientChoicesDocument,
  type RecipientChoicesQuery,
} from '../../gql/graphql';

export interface Recipients {
  /** While this is set, `clients` is ignored but kept, so that switching back loses no choice. */
  everyone: boolean;
  clients: PersonFragment[];
  /** These narrow "everyone". Blank is any. */
  kind?: string;
  tag?: string;
}

export const NO_RECIPIENTS: Recipients = { everyone: false, clients: [] };

export const CONTACTABLE: ClientFilter = { statuses: [...contactableStatuses] };

export const KIND_CHOICES = [
  { value: '', label: 'Any kind of client' },
  ...Object.entries(clientKindLabels).map(([value, label]) => ({ value, label })),
];

export const everyoneIn = ({ kind, tag }: Recipients): ClientFilter => ({
  ...CONTACTABLE,
  ...(kind && { kind: kind as ClientFilter['kind'] }),
  ...(tag && { tag }),
});

export const hasRecipients = ({ everyone, clients }: Recipients): boolean => everyone || clients.length > 0;

/** The people chosen, with "everyone" as it stands now. Throws if the server cannot be reached. */
export async function listRecipients(apollo: ApolloClient, recipients: Recipients): Promise<PersonFragment[]> {
  if (!recipients.everyone) return recipients.clients;
  const people: PersonFragment[] = [];
  let after: string | null | undefined;
  do {
    const { data }: { data?: RecipientChoicesQuery } = await apollo.query({
      query: RecipientChoicesDocument,
      variables: { filter: everyoneIn(recipients), first: MAX_PAGE_SIZE, after },
      fetchPolicy: 'no-cache',
    });
    people.push(...(data?.clients.nodes.map(({ account }) => account) ?? []));
    after = data?.clients.pageInfo.hasNextPage ? data.clients.pageInfo.endCursor : null;
  } while (after);
  return people;
}
