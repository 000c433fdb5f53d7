import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { type ReactNode, useId } from 'react';
import type { ArticleFields } from '#common/articles/fields';
import { CATEGORIES } from '#common/articles/summary';
import { dayOf } from '#common/time';
import { ArticlesDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import classes from './articles.module.css';

interface Props {
  form: UseFormReturnType<ArticleFields>;
  stored: { slug: string; state: string; publishOn: string | null } | null;
}

const SHOWING = [
  { value: 'draft', label: 'Draft: only owners see it' },
  { value: 'dated', label: 'Publish on a date' },
  { value: 'undated', label: 'Publish without a date' },
];

/** What an article has and a legal page does not. */
export function BlogFields({ form, stored }: Props): ReactNode {
  const listId = useId();
  const used = useLiveQuery(ArticlesDocument, {}).data?.articles.map(({ category }) => category) ?? [];
  const { slug, taxYear, publishOn, undated } = form.values;
  const moves = stored?.state === 'PUBLISHED' && slug !== stored.slug;
  const show = (how: string): void =>
    form.setValues({
      publishOn: how === 'dated' ? (stored?.publishOn ?? dayOf(Date.now())) : null,
      undated: how === 'undated',
    });
  return (
    <>
      <div className={classes.details}>
        <TextInput
          label="Address"
          leftSection="/blog/"
          leftSectionWidth={68}
          autoCapitalize="none"
          autoComplete="off"
          description={moves && `Links to /blog/${stored.slug} will lead to the new address.`}
          {...form.getInputProps('slug')}
        />
        <TextInput label="Category (optional)" list={listId} autoComplete="off" {...form.getInputProps('category')} />
        <TextInput
          label="Tax year (optional)"
          description="The year that its figures are for."
          inputMode="numeric"
          maxLength={4}
          {...form.getInputProps('taxYear')}
          value={taxYear ?? ''}
          onChange={(event) =>
            form.setFieldValue('taxYear', Number(event.currentTarget.value.replace(/\D/g, '')) || null)
          }
        />
        <TextInput
          label="Closing button (optional)"
          description="Such as “Book a review”. It leads to booking a call."
          autoComplete="off"
          {...form.getInputProps('callToAction')}
        />
        <NativeSelect
          label="Status"
          data={SHOWING}
          error={form.errors.undated}
          value={publishOn === null ? (undated ? 'undated' : 'draft') : 'dated'}
          onChange={(event) => show(event.currentTarget.value)}
        />
        {(publishOn !== null || form.errors.publishOn) && (
          <TextInput
            label="Publish date"
            type="date"
            description="A later date holds it back until then."
            {...form.getInputProps('publishOn')}
            value={publishOn ?? ''}
          />
        )}
      </div>
      <Checkbox label="Feature it at the top of the blog" {...form.getInputProps('featured', { type: 'checkbox' })} />
      <datalist id={listId}>
        {[...new Set([...CATEGORIES, ...used])].filter(Boolean).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </>
  );
}
