import { Checkbox, NativeSelect, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { firstFrom, frequencyLabels, nextAfter } from '#common/invoices/recurrence';
import { listed } from '#common/text';
import { formatDay } from '#common/time';
import { FieldRow } from '../../../ui/portal/panel';
import type { Start, Timing } from './source';

const FREQUENCIES = Object.entries(frequencyLabels).map(([value, label]) => ({ value, label }));

const isDay = (text: string): boolean => /^20\d\d-\d\d-\d\d$/.test(text);

export function comingDates(timing: Timing, today: string): string[] {
  if (!isDay(timing.startsOn)) return [];
  const recurrence = { ...timing, endsOn: isDay(timing.endsOn) ? timing.endsOn : null };
  const days: string[] = [];
  for (let day = firstFrom(recurrence, today); day && days.length < 3; day = nextAfter(recurrence, day)) days.push(day);
  return days;
}

export function TimingFields({ form, today }: { form: UseFormReturnType<Start>; today: string }): ReactNode {
  const { startsOn, revision, atMonthEnd } = form.values;
  const tick = (name: keyof Timing): object => form.getInputProps(name, { type: 'checkbox' });
  const days = revision === null ? comingDates(form.values, today) : [];
  return (
    <>
      <FieldRow>
        <NativeSelect label="Repeats" data={FREQUENCIES} {...form.getInputProps('frequency')} />
        <TextInput required type="date" label="First Date" max="2099-12-31" {...form.getInputProps('startsOn')} />
        <TextInput type="date" label="Last Date" max="2099-12-31" {...form.getInputProps('endsOn')} />
      </FieldRow>
      {(atMonthEnd || /-(?:28|29|30)$/.test(startsOn)) && (
        <Checkbox size="md" label="Always on the month’s last day" {...tick('atMonthEnd')} />
      )}
      {revision === null && isDay(startsOn) && startsOn < today && (
        <Checkbox
          size="md"
          label="Leave a draft for each date that has passed"
          description="Otherwise they are skipped. None is sent."
          {...tick('draftPast')}
        />
      )}
      <Checkbox
        size="md"
        label="Send each one by itself"
        description="Otherwise each waits under Drafts."
        {...tick('sends')}
      />
      <Text size="sm" c="dimmed">
        {days.length > 0 &&
          `It will bill on ${listed(days.map((day) => formatDay(day)))}${days.length > 2 ? ', and so on' : ''}. `}
        {
          'In a line or the description, {month}, {last month}, {year} and {last year} are filled in each time. A month comes with its year.'
        }
      </Text>
    </>
  );
}
