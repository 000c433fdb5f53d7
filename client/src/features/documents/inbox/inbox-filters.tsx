import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { categories } from '#common/files/categories';
import type { FileFilter } from '../../../gql/graphql';
import { useParam } from '../../../lib/use-param';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { FieldRow } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { CATEGORY_CHOICES, taxYearChoices } from '../choices';

const STATUS_CHOICES = [
  { value: '', label: 'Any status' },
  { value: 'new', label: 'New' },
  { value: 'reviewed', label: 'Reviewed' },
];

/** The filter that the address describes. A value that makes no sense is ignored. */
export function useInboxFilter(): FileFilter {
  const { search, client, category, year = '', status } = Object.fromEntries(useSearchParams()[0]);
  return {
    search,
    clientId: client,
    category: categories.find((known) => known === category),
    taxYear: /^\d{4}$/.test(year) ? Number(year) : undefined,
    reviewed: status === 'reviewed' || (status === 'new' ? false : undefined),
  };
}

function ParamSelect({ name, label, data }: { name: string; label: string; data: typeof STATUS_CHOICES }): ReactNode {
  const [value, set] = useParam(name);
  return (
    <NativeSelect aria-label={label} data={data} value={value} onChange={(event) => set(event.currentTarget.value)} />
  );
}

export function InboxFilters(): ReactNode {
  const [search, setSearch] = useParam('search');
  const [client, setClient] = useParam('client');
  return (
    <FieldRow>
      <SearchBox label="Search files" placeholder="Names, clients, contents" value={search} onChange={setSearch} />
      <ClientPicker
        aria-label="Client"
        placeholder="All clients"
        value={client}
        onChange={(person) => setClient(person?.id ?? '')}
      />
      <ParamSelect
        name="category"
        label="Category"
        data={[{ value: '', label: 'All categories' }, ...CATEGORY_CHOICES]}
      />
      <ParamSelect name="year" label="Tax year" data={taxYearChoices('All years')} />
      <ParamSelect name="status" label="Status" data={STATUS_CHOICES} />
    </FieldRow>
  );
}
