import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { textLabels } from '#common/firm/fields';
import { FieldRow } from '../../../ui/portal/panel';
import { Part, Setting } from './parts';
import type { FieldsProps } from './settings-form';

const PERCENT = { inputMode: 'decimal', rightSection: '%', flex: '1 1 90px' } as const;

export function BillingFields({ form }: FieldsProps): ReactNode {
  return (
    <>
      <FieldRow>
        <Setting form={form} name="gstNumber" flex="3 1 180px" />
        <Setting form={form} name="gstRate" {...PERCENT} />
      </FieldRow>
      <FieldRow>
        <Setting form={form} name="pstNumber" flex="3 1 180px" />
        <Setting form={form} name="pstRate" {...PERCENT} />
      </FieldRow>
      <Setting
        form={form}
        name="invoicePrefix"
        description={`A number left blank becomes ${form.values.invoicePrefix}0001 and so on.`}
      />
      <Part title="Ways to pay" note="Each new invoice lists those that are filled in.">
        <Setting form={form} name="eTransferEmail" type="email" />
        <Setting
          form={form}
          name="cardLink"
          inputMode="url"
          description="Your payment page at a provider such as Stripe or Square. Card numbers never reach this site."
        />
        <Textarea
          label={textLabels.paymentNote}
          description="In your own words, such as whom a cheque is payable to."
          rows={2}
          {...form.getInputProps('paymentNote')}
        />
        <Setting form={form} name="paymentAccepted" description="With commas between them. They are not on invoices." />
      </Part>
    </>
  );
}
