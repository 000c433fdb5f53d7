import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { clientKindLabels, clientStatusLabels, unacceptedStatuses } from '#common/clients';
import type { ClientFilter, ClientKind, ClientStatus } from '../../gql/graphql';
import { useMay } from '../../lib/session/use-session';
import { useParam } from '../../lib/use-param';
import { FieldRow } from '../../ui/portal/panel';
import { SearchBox } from '../../ui/portal/search-box';
import { useLabels } from './use-labels';

type Choice = { value: string; label: string };

export const choicesOf = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const STATUSES = [{ value: unacceptedStatuses.join(), label: 'Not accepted' }, ...choicesOf(clientStatusLabels)];

/** The filter in the address. `query` asks the export for the same clients, and is empty when nothing is filtered. */
export function useClientFilter(): { filter: ClientFilter; query: string } {
  const [params] = useSearchParams();
  const given = ['search', 'status', 'kind', 'tag', 'assignee']
    .map((name) => [name, params.get(name) ?? ''])
    .filter(([, value]) => value);
  const { search, status = '', kind = '', tag, assignee }: Record<string, string> = Object.fromEntries(given);
  const statuses = status.split(',').filter((each): each is ClientStatus => Object.hasOwn(clientStatusLabels, each));
  const filter = {
    search,
    statuses,
    tag,
    assigneeId: assignee,
    kind: Object.hasOwn(clientKindLabels, kind) ? (kind as ClientKind) : undefined,
  };
  return { filter, query: new URLSearchParams(given).toString() };
}

function Narrow({ name, label, choices }: { name: string; label: string; choices: Choice[] }): ReactNode {
  const [value, set] = useParam(name);
  const data = [{ value: '', label: `Any ${name}` }, ...choices];
  return (
    <NativeSelect
      aria-label={label}
      style={{ flex: '1 1 130px' }}
      data={data}
      value={value}
      onChange={({ currentTarget }) => set(currentTarget.value)}
    />
  );
}

export function ClientFilters(): ReactNode {
  const [search, setSearch] = useParam('search');
  const { tags, colleagues } = useLabels();
  const hasAssignees = useMay('everyClient') && colleagues.length > 1;
  return (
    <FieldRow>
      <SearchBox
        label="Search clients"
        placeholder="Name, company, email or code"
        value={search}
        onChange={setSearch}
      />
      <Narrow name="status" label="Status" choices={STATUSES} />
      <Narrow name="kind" label="Kind" choices={choicesOf(clientKindLabels)} />
      {tags.length > 0 && <Narrow name="tag" label="Tag" choices={tags.map((tag) => ({ value: tag, label: tag }))} />}
      {hasAssignees && (
        <Narrow name="assignee" label="Assignee" choices={[{ value: 'none', label: 'Unassigned' }, ...colleagues]} />
      )}
    </FieldRow>
  );
}
