import { NativeSelect, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Capacity, capacityLabels, signingLimits } from '#common/signing';
import type { SignerChoiceFragment } from '../../../gql/graphql';
import { draftOf, type SignerDraft } from './signer-drafts';

const CAPACITIES = Object.entries(capacityLabels).map(([value, label]) => ({ value, label }));

interface SignerFieldsProps {
  label: string;
  client: string;
  choices: SignerChoiceFragment[];
  value: SignerDraft;
  onChange: (signer: SignerDraft) => void;
}

/** Who signs, and in what capacity. */
export function SignerFields({ label, client, choices, value, onChange }: SignerFieldsProps): ReactNode {
  const { email, name, capacity, title, places } = value;
  const logins = choices.flatMap((choice) =>
    choice.email ? { value: choice.email, label: `${choice.name} (${choice.email})` } : [],
  );
  const choiceAt = (wanted: string): SignerChoiceFragment | undefined =>
    choices.find((choice) => (choice.email ?? '') === wanted);
  const isOutsider = capacity === 'SELF' && choiceAt(email)?.speaksForClient === false;
  return (
    <>
      <NativeSelect
        size="sm"
        label={label}
        data={[...logins, { value: '', label: 'In person or on paper' }]}
        value={email}
        onChange={({ currentTarget }) => onChange(draftOf(choiceAt(currentTarget.value), places))}
      />
      {!email && (
        <TextInput
          size="sm"
          label="Full name"
          autoComplete="off"
          maxLength={signingLimits.nameLength}
          value={name}
          onChange={({ currentTarget }) => onChange({ ...value, name: currentTarget.value })}
        />
      )}
      <NativeSelect
        size="sm"
        label="Capacity"
        data={CAPACITIES}
        value={capacity}
        onChange={({ currentTarget }) => onChange({ ...value, capacity: currentTarget.value as Capacity })}
      />
      {capacity !== 'SELF' && (
        <TextInput
          size="sm"
          label="Title or authority"
          placeholder={capacity === 'OFFICER' ? 'President' : 'Power of attorney'}
          maxLength={signingLimits.nameLength}
          value={title}
          onChange={({ currentTarget }) => onChange({ ...value, title: currentTarget.value })}
        />
      )}
      {isOutsider && (
        <Text size="sm" c="var(--ochre)" role="status">
          {name} would sign only for themselves. Having access is no authority to sign for {client}.
        </Text>
      )}
    </>
  );
}
