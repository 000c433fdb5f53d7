import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { FieldRow } from '../../../ui/portal/panel';
import { ListOf, Part, Setting } from './parts';
import type { FieldsProps } from './settings-form';
import classes from './settings.module.css';

export function DetailsFields({ form }: FieldsProps): ReactNode {
  return (
    <>
      <Setting form={form} name="name" description="On every page, mail and new invoice." />
      <Setting
        form={form}
        name="shortName"
        description="Under the icon on a phone. It follows the name until you change it."
      />
      <div className={classes.pair}>
        <Setting form={form} name="email" type="email" description="Enquiries and replies to mail go here." />
        <Setting form={form} name="phone" type="tel" />
      </div>
      <Setting
        form={form}
        name="siteUrl"
        inputMode="url"
        description="What search engines and shared links are told."
      />
      <Part title="Social links" note="In the footer of every page.">
        <ListOf form={form} name="social" noun="link" blank={{ label: '', url: '' }}>
          {(at) => (
            <FieldRow>
              <TextInput label="Name" {...form.getInputProps(`social.${at}.label`)} />
              <TextInput
                label="Web address"
                inputMode="url"
                flex="3 1 220px"
                {...form.getInputProps(`social.${at}.url`)}
              />
            </FieldRow>
          )}
        </ListOf>
      </Part>
    </>
  );
}
