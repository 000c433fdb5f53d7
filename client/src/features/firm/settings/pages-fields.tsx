import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { OPTIONAL_PAGES, type OptionalPage } from '#common/firm/settings';
import { Notice } from '../../../ui/portal/notice';
import { Part } from './parts';
import type { FieldsProps } from './settings-form';

const pages = (): Record<OptionalPage, [string, string]> => ({
  approach: ['Our Approach', 'How you work, in four steps.'],
  pricing: ['Pricing', 'Without it, no page shows the plans, and the assistant gives no prices.'],
  blog: ['Blog', 'With its articles and feed. They are kept while it is hidden.'],
  local: [`CPA in ${firm.address.city}`, 'For people who search nearby. It holds your testimonials.'],
  calculator: ['Remuneration Calculator', 'Salary against dividends, behind an access code.'],
});

export function PagesFields({ form }: FieldsProps): ReactNode {
  const { hiddenPages } = form.values;
  const show = (page: OptionalPage, isShown: boolean): void =>
    form.setFieldValue(
      'hiddenPages',
      OPTIONAL_PAGES.filter((one) => (one === page ? !isShown : hiddenPages.includes(one))),
    );
  return (
    <Part title="Pages to show" note="A hidden page leaves the menus, the sitemap and the assistant’s links.">
      {form.errors.hiddenPages && <Notice tone="error">{form.errors.hiddenPages}</Notice>}
      {OPTIONAL_PAGES.map((page) => (
        <Checkbox
          key={page}
          size="md"
          label={pages()[page][0]}
          description={pages()[page][1]}
          checked={!hiddenPages.includes(page)}
          onChange={(event) => show(page, event.currentTarget.checked)}
        />
      ))}
    </Part>
  );
}
