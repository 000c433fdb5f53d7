import { Button, Checkbox, NativeSelect, Switch, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { serviceLabels } from '#common/invoices/document';
import { formatCents } from '#common/money';
import { displayName } from '#common/text';
import type { PersonFragment } from '../../../gql/graphql';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { EMAIL_FIELD } from '../../../ui/portal/fields';
import { FieldRow } from '../../../ui/portal/panel';
import { AMOUNT } from '../amounts';
import { AmountFields } from './amount-fields';
import type { Start } from './source';
import { TimingFields } from './timing-fields';

const STATUSES = [
  { value: 'OPEN', label: 'Open' },
  { value: 'PAID', label: 'Paid' },
];
const SERVICES = Object.entries(serviceLabels).map(([value, label]) => ({ value, label }));
const TERMS = ['7', '15', '30', '45', '60'];

interface InvoiceFieldsProps {
  form: UseFormReturnType<Start>;
  nextNumber?: string;
  isRecurring: boolean;
  today: string;
  /** The chosen client's. */
  credit: number;
  address?: string;
}

export function InvoiceFields({
  form,
  nextNumber,
  isRecurring,
  today,
  credit,
  address,
}: InvoiceFieldsProps): ReactNode {
  const { values } = form;
  const paid = values.status === 'PAID';
  const onPaper = values.clientId !== '' && values.clientEmail === '';
  const tick = (name: keyof Start): object => form.getInputProps(name, { type: 'checkbox' });
  const [showsMore, setShowsMore] = useState(
    isRecurring || Boolean(values.issuedOn || values.termsDays || values.clientAddress),
  );
  const terms = [...new Set([...TERMS, values.termsDays].filter(Boolean))].map((value) => ({
    value,
    label: `Net ${value} days`,
  }));

  function pickClient(client: PersonFragment | null): void {
    form.setValues({ returnId: '', clientAddress: '' });
    if (!client) return form.setFieldValue('clientId', '');
    const name = displayName(client);
    form.setValues({ clientId: client.id, clientName: name === client.email ? '' : name, clientEmail: client.email });
  }

  // Another address is another person's invoice, so the picker must not go on naming this one.
  function typeEmail({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    form.setFieldValue('clientEmail', currentTarget.value);
    form.setValues({ clientId: '', returnId: '' });
  }

  return (
    <>
      <ClientPicker
        label="Find a client"
        placeholder={isRecurring ? 'Search' : 'Search, or type any name and address below'}
        error={form.errors.clientId}
        value={values.clientId}
        onChange={pickClient}
      />
      <FieldRow>
        <TextInput required label="Client Name" autoComplete="off" {...form.getInputProps('clientName')} />
        <TextInput
          {...EMAIL_FIELD}
          required={!onPaper}
          withAsterisk={!onPaper}
          label="Client Email"
          placeholder={onPaper ? 'None: print it from the records' : undefined}
          autoComplete="off"
          {...form.getInputProps('clientEmail')}
          readOnly={isRecurring}
          onChange={typeEmail}
        />
      </FieldRow>
      {isRecurring ? (
        <TimingFields form={form} today={today} />
      ) : (
        <FieldRow>
          <TextInput
            label="Invoice Number"
            description="Blank takes the next."
            placeholder={nextNumber}
            autoComplete="off"
            {...form.getInputProps('invoiceNumber')}
          />
          <NativeSelect label="Status" data={STATUSES} {...form.getInputProps('status')} />
        </FieldRow>
      )}
      <AmountFields form={form} />
      {!isRecurring && (
        <FieldRow>
          <TextInput
            {...AMOUNT}
            label="Deposit Received"
            description="Only what the client has already paid, and you have not recorded."
            {...form.getInputProps('deposit')}
          />
        </FieldRow>
      )}
      {(isRecurring || (credit > 0 && !paid)) && (
        <Checkbox
          size="md"
          label={isRecurring ? 'Use any credit that the client has' : `Use their ${formatCents(credit)} of credit`}
          {...tick('useCredit')}
        />
      )}
      <FieldRow>
        <NativeSelect label="Service Type" data={SERVICES} {...form.getInputProps('serviceType')} />
        {!isRecurring && (
          <TextInput
            type="date"
            label="Due Date"
            max="2099-12-31"
            disabled={paid}
            description={
              paid
                ? 'Only an open invoice has one.'
                : values.termsDays
                  ? 'Blank follows the terms.'
                  : 'Blank means on receipt.'
            }
            {...form.getInputProps('dueDate')}
          />
        )}
      </FieldRow>
      {showsMore ? (
        <>
          <FieldRow>
            {!isRecurring && (
              <TextInput
                type="date"
                label="Invoice Date"
                description="Blank means the day it is sent."
                max="2099-12-31"
                {...form.getInputProps('issuedOn')}
              />
            )}
            <NativeSelect
              label="Terms"
              disabled={paid}
              data={[{ value: '', label: 'Due on receipt' }, ...terms]}
              {...form.getInputProps('termsDays')}
            />
          </FieldRow>
          <Textarea
            label="Postal Address"
            rows={2}
            placeholder={address}
            description={address ? 'Blank takes the one on the client’s page.' : undefined}
            {...form.getInputProps('clientAddress')}
          />
        </>
      ) : (
        <div>
          <Button variant="subtle" size="sm" onClick={() => setShowsMore(true)}>
            Set the date, terms or address
          </Button>
        </div>
      )}
      <Textarea
        label="Description"
        rows={3}
        resize="vertical"
        description={
          values.includeDescription
            ? 'Shown in the email, the PDF and the portal.'
            : 'A note for staff, unless you include it.'
        }
        {...form.getInputProps('description')}
      />
      <Switch
        size="md"
        withThumbIndicator={false}
        label="Include description in email"
        {...tick('includeDescription')}
      />
    </>
  );
}
