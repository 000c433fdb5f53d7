import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { besideName, displayName } from '#common/text';
import { ChosenClientDocument, ClientChoicesDocument, type PersonFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { Detail } from './detail';

interface ClientPickerProps extends Pick<
  SelectProps,
  'label' | 'aria-label' | 'placeholder' | 'description' | 'error'
> {
  /** The client's id, or '' for none. */
  value: string;
  onChange: (client: PersonFragment | null) => void;
}

/** Finds one client among thousands by name, company or email. */
export function ClientPicker({ value, onChange, error, ...field }: ClientPickerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const chosen = useLiveQuery(ChosenClientDocument, { id: value }, { skip: !value }).data?.client?.account;
  const [search] = useDebouncedValue(chosen && typed === displayName(chosen) ? '' : typed, 200);
  const choices = useLiveQuery(ClientChoicesDocument, { search });
  const found = choices.data?.clients.nodes.map((client) => client.account) ?? [];
  const people = new Map([...found, ...(chosen ? [chosen] : [])].map((person) => [person.id, person]));

  return (
    <Select
      {...field}
      searchable
      clearable
      clearButtonProps={{ 'aria-label': 'Clear the client', 'aria-hidden': false, tabIndex: 0 }}
      maxLength={300}
      error={error ?? (choices.error && !choices.data ? 'Failed to fetch clients' : undefined)}
      nothingFoundMessage={choices.data ? 'Client not found' : 'Loading clients...'}
      data={[...people.values()].map((person) => ({ value: person.id, label: displayName(person) }))}
      filter={({ options }) => options.slice(0, found.length)}
      renderOption={({ option }) => {
        const person = people.get(option.value);
        return (
          <div>
            {option.label}
            <Detail>{person && besideName(person, 'companyName', 'email')}</Detail>
          </div>
        );
      }}
      searchValue={typed}
      onSearchChange={setTyped}
      value={value || null}
      onChange={(id) => onChange(people.get(id ?? '') ?? null)}
    />
  );
}
