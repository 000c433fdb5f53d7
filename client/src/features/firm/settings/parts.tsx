import { ActionIcon, Button, Group, TextInput, type TextInputProps } from '@mantine/core';
import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type FirmFields, textLabels } from '#common/firm/fields';
import { firmLimits } from '#common/validation/firm';
import { Notice } from '../../../ui/portal/notice';
import type { FieldsProps } from './settings-form';
import classes from './settings.module.css';

type SettingProps = FieldsProps & Omit<TextInputProps, 'form'> & { name: keyof typeof textLabels };

export function Setting({ form, name, ...input }: SettingProps): ReactNode {
  return <TextInput label={textLabels[name]} autoComplete="off" {...input} {...form.getInputProps(name)} />;
}

export function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={classes.part}>
      <legend>{title}</legend>
      {note && <p className={classes.note}>{note}</p>}
      {children}
    </fieldset>
  );
}

interface ListProps<Name extends 'social' | 'plans' | 'testimonials'> extends FieldsProps {
  name: Name;
  /** As in "Add a plan". */
  noun: string;
  blank: FirmFields[Name][number];
  least?: number;
  children: (at: number) => ReactNode;
}

/** Entries that can be added, reordered and removed. */
export function ListOf<Name extends 'social' | 'plans' | 'testimonials'>(props: ListProps<Name>): ReactNode {
  const { form, name, noun, blank, least = 0, children } = props;
  const list: string = name;
  const count = form.values[name].length;
  const move = (from: number, to: number): void => form.reorderListItem(list, { from, to });
  return (
    <>
      {form.errors[name] && <Notice tone="error">{form.errors[name]}</Notice>}
      <div className={classes.list} data-of={name}>
        {form.values[name].map((_, at) => (
          <div key={at} className={classes.entry} role="group" aria-label={`${noun} ${at + 1}`}>
            <div className={classes.entryFields}>{children(at)}</div>
            <Group gap={0} wrap="nowrap" className={classes.entryButtons}>
              <ActionIcon
                aria-label="Move earlier"
                title="Move earlier"
                disabled={at === 0}
                onClick={() => move(at, at - 1)}
              >
                <ArrowUp size={18} />
              </ActionIcon>
              <ActionIcon
                aria-label="Move later"
                title="Move later"
                disabled={at === count - 1}
                onClick={() => move(at, at + 1)}
              >
                <ArrowDown size={18} />
              </ActionIcon>
              <ActionIcon
                aria-label={`Remove this ${noun}`}
                title="Remove"
                disabled={count <= least}
                onClick={() => form.removeListItem(list, at)}
              >
                <Trash2 size={18} />
              </ActionIcon>
            </Group>
          </div>
        ))}
      </div>
      {count < firmLimits[name] && (
        <Group>
          <Button variant="outline" leftSection={<Plus size={18} />} onClick={() => form.insertListItem(list, blank)}>
            Add a {noun}
          </Button>
        </Group>
      )}
    </>
  );
}
