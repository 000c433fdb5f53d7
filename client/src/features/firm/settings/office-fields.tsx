import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { PROVINCES, textLabels } from '#common/firm/fields';
import { OPEN_DAYS } from '#common/hours';
import { FieldRow } from '../../../ui/portal/panel';
import { Part, Setting } from './parts';
import type { FieldsProps } from './settings-form';
import classes from './settings.module.css';

const ZONES = {
  'America/Regina': 'Saskatchewan',
  'America/Vancouver': 'Pacific',
  'America/Whitehorse': 'Yukon',
  'America/Edmonton': 'Mountain, and Lloydminster',
  'America/Winnipeg': 'Central',
  'America/Toronto': 'Eastern',
  'America/Halifax': 'Atlantic',
  'America/St_Johns': 'Newfoundland',
};

function Choice(
  props: FieldsProps & { name: 'provinceCode' | 'days' | 'timeZone'; among: Record<string, string> },
): ReactNode {
  const { form, name, among } = props;
  const chosen = form.values[name];
  const data = Object.entries({ ...among, [chosen]: among[chosen] ?? chosen }).map(([value, label]) => ({
    value,
    label,
  }));
  return <NativeSelect label={textLabels[name]} data={data} {...form.getInputProps(name)} />;
}

export function OfficeFields({ form }: FieldsProps): ReactNode {
  return (
    <>
      <Setting form={form} name="street" />
      <FieldRow>
        <Setting form={form} name="city" />
        <Choice form={form} name="provinceCode" among={PROVINCES} />
        <Setting form={form} name="postalCode" autoCapitalize="characters" />
      </FieldRow>
      <Setting form={form} name="nearby" description="Other places that you serve, with commas between them." />
      <Setting
        form={form}
        name="position"
        description="Optional, for search engines: latitude and longitude, as in 50.4452, -104.6189."
      />
      <Part title="Hours">
        <div className={classes.pair}>
          <Choice form={form} name="days" among={OPEN_DAYS} />
          <Choice form={form} name="timeZone" among={ZONES} />
        </div>
        <FieldRow>
          <Setting form={form} name="officeOpens" label="Office opens" type="time" />
          <Setting form={form} name="officeCloses" label="Office closes" type="time" />
        </FieldRow>
        <FieldRow>
          <Setting form={form} name="phoneOpens" label="Phone answered from" type="time" />
          <Setting form={form} name="phoneCloses" label="Phone answered until" type="time" />
        </FieldRow>
      </Part>
    </>
  );
}
