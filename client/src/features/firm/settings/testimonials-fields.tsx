import { Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { FieldRow } from '../../../ui/portal/panel';
import { ListOf } from './parts';
import type { FieldsProps } from './settings-form';
import classes from './settings.module.css';

export function TestimonialsFields({ form }: FieldsProps): ReactNode {
  return (
    <>
      <p className={classes.note}>
        They show, each with five stars, on the page about your town. Canadian law requires real ones, given with the
        client’s permission. With none, the live site leaves that section out.
      </p>
      <ListOf form={form} name="testimonials" noun="testimonial" blank={{ quote: '', name: '', business: '' }}>
        {(at) => (
          <>
            <Textarea label="Quote" rows={3} resize="vertical" {...form.getInputProps(`testimonials.${at}.quote`)} />
            <FieldRow>
              <TextInput label="Name" {...form.getInputProps(`testimonials.${at}.name`)} />
              <TextInput label="Business (optional)" {...form.getInputProps(`testimonials.${at}.business`)} />
            </FieldRow>
          </>
        )}
      </ListOf>
    </>
  );
}
