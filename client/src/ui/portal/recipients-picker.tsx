import { Button, Checkbox, Group, NativeSelect, Radio, Text } from '@mantine/core';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { besideName, displayName, plural } from '#common/text';
import { type PersonFragment, RecipientChoicesDocument, TagChoicesDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { Loaded } from './loaded';
import { FieldRow } from './panel';
import { CONTACTABLE, everyoneIn, KIND_CHOICES, type Recipients } from './recipients';
import classes from './recipients-picker.module.css';
import { SearchBox } from './search-box';

const SHOWN = 50;

interface ChoicesProps {
  chosen: PersonFragment[];
  onChange: (chosen: PersonFragment[]) => void;
}

function Choices({ chosen, onChange }: ChoicesProps): ReactNode {
  const [search, setSearch] = useState('');
  const query = useLiveQuery(RecipientChoicesDocument, { filter: { ...CONTACTABLE, search }, first: SHOWN });
  const isChosen = ({ id }: PersonFragment): boolean => chosen.some((person) => person.id === id);
  const toggle = (person: PersonFragment): void =>
    onChange(isChosen(person) ? chosen.filter(({ id }) => id !== person.id) : [...chosen, person]);

  return (
    <>
      <FieldRow>
        <SearchBox
          label="Find a client"
          placeholder="Find by name, company or email"
          value={search}
          onChange={setSearch}
        />
      </FieldRow>
      <Loaded query={query} what="clients" failureTitle="Failed to fetch clients">
        {({ clients: { nodes, totalCount } }) => (
          <div className={classes.choices}>
            {nodes.map(({ account }) => (
              <Checkbox
                key={account.id}
                label={displayName(account)}
                description={besideName(account, 'companyName', 'email')}
                checked={isChosen(account)}
                onChange={() => toggle(account)}
              />
            ))}
            {nodes.length === 0 && <p>{search ? 'Client not found' : 'No clients yet'}</p>}
            {totalCount > nodes.length && (
              <p>Search to find the other {plural(totalCount - nodes.length, 'client')}.</p>
            )}
          </div>
        )}
      </Loaded>
      {chosen.length > 0 && (
        <Group gap={6}>
          <Text size="sm" c="dimmed" role="status">
            {chosen.length} chosen
          </Text>
          {chosen.map((person) => (
            <Button
              key={person.id}
              size="sm"
              variant="outline"
              maw="100%"
              rightSection={<X size={14} />}
              aria-label={`Remove ${displayName(person)}`}
              onClick={() => toggle(person)}
            >
              {displayName(person)}
            </Button>
          ))}
        </Group>
      )}
    </>
  );
}

interface RecipientsPickerProps {
  value: Recipients;
  onChange: (recipients: Recipients) => void;
  error?: ReactNode;
}

function Narrowing({ value, onChange }: RecipientsPickerProps): ReactNode {
  const { kind = '', tag = '' } = value;
  const known = useLiveQuery(TagChoicesDocument, {}).data?.clientTags ?? [];
  const tags = [...new Set([...known, tag])].filter(Boolean).map((each) => ({ value: each, label: `Tagged ${each}` }));
  return (
    <FieldRow>
      <NativeSelect
        aria-label="Only this kind"
        data={KIND_CHOICES}
        value={kind}
        onChange={(event) => onChange({ ...value, kind: event.currentTarget.value })}
      />
      <NativeSelect
        aria-label="Only this tag"
        data={[{ value: '', label: 'Any tag' }, ...tags]}
        value={tag}
        onChange={(event) => onChange({ ...value, tag: event.currentTarget.value })}
      />
    </FieldRow>
  );
}

/** Chooses one client, several or all. `listRecipients` turns the choice into people. */
export function RecipientsPicker({ value, onChange, error }: RecipientsPickerProps): ReactNode {
  const total = useLiveQuery(RecipientChoicesDocument, { filter: everyoneIn(value), first: 0 }).data?.clients
    .totalCount;
  return (
    <div className={classes.picker}>
      <Radio.Group
        label="Send to"
        error={error}
        value={value.everyone ? 'everyone' : 'chosen'}
        onChange={(choice) => onChange({ ...value, everyone: choice === 'everyone' })}
      >
        <Group gap="8px 24px" py={8}>
          <Radio value="chosen" label="Chosen clients" />
          <Radio value="everyone" label={total === undefined ? 'Everyone' : `Everyone (${plural(total, 'client')})`} />
        </Group>
      </Radio.Group>
      {value.everyone ? (
        <>
          <Narrowing value={value} onChange={onChange} />
          <Text size="sm" c="dimmed">
            Leaves out anyone who is deactivated or whose invitation was revoked.
          </Text>
        </>
      ) : (
        <Choices chosen={value.clients} onChange={(clients) => onChange({ ...value, clients })} />
      )}
    </div>
  );
}
