import { Checkbox, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { PLAN_IDS } from '#common/firm/settings';
import { FieldRow } from '../../../ui/portal/panel';
import { ListOf } from './parts';
import type { FieldsProps } from './settings-form';

function PlanFields({ form, at }: FieldsProps & { at: number }): ReactNode {
  const { plans } = form.values;
  const input = (field: string): object => form.getInputProps(`plans.${at}.${field}`);
  return (
    <>
      <FieldRow>
        <TextInput label="Plan name" {...input('name')} />
        <TextInput label="Dollars a month" inputMode="decimal" leftSection="$" {...input('price')} />
      </FieldRow>
      <Textarea label="Who it is for" rows={3} {...input('description')} />
      <Textarea
        label="Features"
        description="One on each line."
        rows={8}
        resize="vertical"
        {...input('features')}
        value={plans[at]?.features.join('\n')}
        onChange={(event) => form.setFieldValue(`plans.${at}.features`, event.currentTarget.value.split('\n'))}
      />
      <Checkbox
        label="Most popular"
        checked={plans[at]?.popular}
        onChange={({ currentTarget: { checked } }) =>
          form.setFieldValue(
            'plans',
            plans.map((plan, other) => ({ ...plan, popular: checked && other === at })),
          )
        }
      />
      {at > 0 && (
        <Checkbox
          label={`Also has everything in ${plans[at - 1]?.name || 'the plan before it'}`}
          {...form.getInputProps(`plans.${at}.addsToPrevious`, { type: 'checkbox' })}
        />
      )}
    </>
  );
}

export function PlansFields({ form }: FieldsProps): ReactNode {
  const id = PLAN_IDS.find((free) => !form.values.plans.some((plan) => plan.id === free)) ?? '';
  const blank = { id, name: '', description: '', price: '', popular: false, addsToPrevious: false, features: [] };
  return (
    <ListOf form={form} name="plans" noun="plan" blank={blank} least={1}>
      {(at) => <PlanFields form={form} at={at} />}
    </ListOf>
  );
}
