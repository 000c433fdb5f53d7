import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { schemaResolver, type UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { type ClientKind, clientKindLabels, formatYearEnd } from '#common/clients';
import {
  CLIENT_FIELDS,
  type ClientDetails,
  clientLabels,
  clientSchema,
  newClientSchema,
  tagLine,
  tagsIn,
} from '#common/validation/client';
import {
  ClientCreateDocument,
  type ClientDetailsInput,
  ClientUpdateDocument,
  type WholeClientFragment,
} from '../../gql/graphql';
import { type Failure, useAction } from '../../lib/apollo/use-action';
import { useDraftForm } from '../../lib/drafts/use-draft';
import { adminPath } from '../../lib/portal-paths';
import { useEdit } from '../../lib/use-edit';
import { Dialog } from '../../ui/portal/dialog';
import { DialogButtons } from '../../ui/portal/dialog-buttons';
import { DraftNotice } from '../../ui/portal/draft-notice';
import { EMAIL_FIELD } from '../../ui/portal/fields';
import { Form } from '../../ui/portal/form';
import { FieldRow } from '../../ui/portal/panel';
import { toast } from '../../ui/portal/toast';
import { choicesOf } from './client-filters';

type Values = Record<keyof ClientDetails, string>;

const MONTH_ENDS = [
  '01-31',
  '02-28',
  '03-31',
  '04-30',
  '05-31',
  '06-30',
  '07-31',
  '08-31',
  '09-30',
  '10-31',
  '11-30',
  '12-31',
];

function valuesOf(known: Partial<Record<keyof Values, string | null>>): Values {
  return Object.fromEntries(CLIENT_FIELDS.map((key) => [key, known[key] ?? ''])) as Values;
}

const inputOf = <Given extends Values>(
  values: Given,
): Omit<Given, 'kind' | 'tags'> & ClientDetailsInput & { kind: ClientKind } => ({
  ...values,
  kind: values.kind as ClientKind,
  tags: tagsIn(values.tags),
});

function Fields<Given extends Values>({
  form,
  email,
}: {
  form: UseFormReturnType<Given>;
  email?: ReactNode;
}): ReactNode {
  const { kind, yearEnd } = form.values;
  const field = (key: keyof Values): object => ({
    label: clientLabels[key],
    autoComplete: 'off',
    ...form.getInputProps(key),
  });
  const yearEnds = [...new Set([...MONTH_ENDS, yearEnd])].filter(Boolean).toSorted();
  const isPerson = kind === 'PERSON';
  return (
    <>
      <FieldRow>
        <NativeSelect data={choicesOf(clientKindLabels)} {...field('kind')} />
        <TextInput {...field('code')} />
        <NativeSelect
          data={[{ value: '', label: 'Not set' }, ...yearEnds.map((value) => ({ value, label: formatYearEnd(value) }))]}
          {...field('yearEnd')}
        />
      </FieldRow>
      <FieldRow>
        {!isPerson && <TextInput {...field('companyName')} label="Name" />}
        <TextInput data-autofocus {...field('firstName')} {...(!isPerson && { label: 'Contact’s first name' })} />
        <TextInput {...field('lastName')} {...(!isPerson && { label: 'Contact’s last name' })} />
        {isPerson && <TextInput {...field('companyName')} />}
      </FieldRow>
      <FieldRow>
        {email}
        <TextInput type="tel" {...field('phone')} />
        <TextInput placeholder="Farm, Monthly" {...field('tags')} />
      </FieldRow>
      <TextInput {...field('street')} />
      <FieldRow>
        <TextInput {...field('city')} />
        <TextInput {...field('province')} />
        <TextInput {...field('postalCode')} />
      </FieldRow>
      <Textarea autosize minRows={2} maxRows={8} description="Only staff see these." {...field('notes')} />
    </>
  );
}

export function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [create, navigate] = [useAction(ClientCreateDocument), useNavigate()];
  const [form, draft] = useDraftForm('new client', {
    initialValues: { ...valuesOf({ kind: 'PERSON' }), email: '' },
    validate: schemaResolver(newClientSchema, { sync: true }),
  });

  function leave(): void {
    draft.discard();
    onClose();
  }

  async function save(values: typeof form.values): Promise<Failure | void> {
    if (![values.firstName, values.lastName, values.companyName].join('').trim()) {
      return form.setFieldError(values.kind === 'PERSON' ? 'firstName' : 'companyName', 'Give the client a name.');
    }
    const outcome = await create.run({ input: inputOf(values) });
    if (!outcome.ok) return outcome;
    toast.success('Client added', 'Nobody was mailed.');
    leave();
    await navigate(adminPath('clients', { client: outcome.payload.client?.id ?? '' }));
  }

  const email = (
    <TextInput
      {...EMAIL_FIELD}
      required={false}
      label="Email"
      placeholder="None, if on paper"
      autoComplete="off"
      {...form.getInputProps('email')}
    />
  );
  return (
    <Dialog title="Add Client" large onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <DraftNotice draft={draft} />
        <Fields form={form} email={email} />
        <DialogButtons confirm="Add" busy={create.busy} onClose={leave} />
      </Form>
    </Dialog>
  );
}

export function DetailsDialog({ client, onClose }: { client: WholeClientFragment; onClose: () => void }): ReactNode {
  const update = useAction(ClientUpdateDocument);
  const stored = valuesOf({ ...client.account, ...client, tags: tagLine(client.tags) });
  const [form, draft] = useDraftForm(`client ${client.id}`, {
    initialValues: stored,
    validate: schemaResolver(clientSchema, { sync: true }),
  });
  const was = useEdit(form, stored, clientLabels);

  function leave(): void {
    draft.discard();
    onClose();
  }

  async function save(values: Values): Promise<Failure | void> {
    const outcome = await update.run({ input: { id: client.id, ...inputOf(values), was: inputOf(was()) } });
    if (!outcome.ok) return outcome;
    toast.success('Details saved');
    leave();
  }

  return (
    <Dialog title="Edit details" large onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <DraftNotice draft={draft} />
        <Fields form={form} />
        <DialogButtons confirm="Save" busy={update.busy} onClose={leave} />
      </Form>
    </Dialog>
  );
}
