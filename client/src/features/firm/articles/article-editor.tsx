import { Button, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import {
  articleAsText,
  type ArticleFields,
  articleLabels,
  articleLimits,
  BLANK_ARTICLE,
  stateOf,
} from '#common/articles/fields';
import { isLegal } from '#common/articles/summary';
import { isShown } from '#common/firm/pages';
import { slugOf } from '#common/text';
import { dayOf, formatDateTime, formatDay } from '#common/time';
import { articleSchema } from '#common/validation/article';
import { ArticleDeleteDocument, type ArticleQuery, ArticleSaveDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { adminPath } from '../../../lib/portal-paths';
import { useEdit } from '../../../lib/use-edit';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { errorsOf } from '../errors-of';
import { SaveBar } from '../save-bar';
import { useOwnSave } from '../use-own-save';
import { ArticleState } from './article-state';
import { BlogFields } from './blog-fields';
import { MarkdownField } from './markdown-field';
import { draftName } from './unsaved-article';
import { VersionsDialog } from './versions-dialog';

type Stored = NonNullable<ArticleQuery['article']>;

function fieldsOf({
  slug,
  title,
  excerpt,
  body,
  category,
  taxYear,
  callToAction,
  featured,
  publishOn,
  undated,
}: ArticleFields): ArticleFields {
  return { slug, title, excerpt, body, category, taxYear, callToAction, featured, publishOn, undated };
}

const slugFor = (title: string): string => slugOf(title).slice(0, articleLimits.slug).replace(/-$/, '');

/** The button says what saving will do to the site. */
function saveLabel(values: ArticleFields, stored: Stored | null): string {
  const state = stateOf(values, dayOf(Date.now()));
  if (stored?.state === 'PUBLISHED')
    return state === 'PUBLISHED' ? 'Save and Update the Site' : 'Save and Take Off the Site';
  return { DRAFT: 'Save Draft', SCHEDULED: 'Save and Schedule', PUBLISHED: 'Save and Publish' }[state];
}

function announce({ state, path, publishOn }: Pick<Stored, 'state' | 'path' | 'publishOn'>): void {
  if (state === 'DRAFT') toast.success('Draft saved', 'Visitors cannot see it.');
  else if (!isShown(path)) toast.waiting('Saved', 'The blog is hidden, so visitors cannot see it.');
  else if (state === 'SCHEDULED') toast.success('Scheduled', `It will show from ${formatDay(publishOn ?? '')}.`);
  else toast.success('Published', `It is on the website at ${path}.`);
}

export function ArticleEditor({ id, stored }: { id: string; stored: Stored | null }): ReactNode {
  const navigate = useNavigate();
  const [form, draft] = useDraftForm<ArticleFields>(draftName(id), {
    initialValues: fieldsOf(stored ?? BLANK_ARTICLE),
    validate: (values) => errorsOf(articleSchema, values),
  });
  // If a colleague deletes it meanwhile, what is on screen stays, and can be saved again.
  const current = fieldsOf(stored ?? form.getInitialValues());
  const sending = useOwnSave(form, current);
  const was = useEdit(form, current, articleLabels, articleAsText);
  const [saving, deleting] = [useAction(ArticleSaveDocument), useAction(ArticleDeleteDocument)];
  const [dialog, setDialog] = useState<'versions' | 'delete' | null>(null);
  const legal = isLegal(stored?.slug ?? '');
  const isChanged = JSON.stringify(form.values) !== JSON.stringify(was());

  function retitle(title: string): void {
    const follows = !stored && form.values.slug === slugFor(form.values.title);
    form.setFieldValue('title', title);
    if (follows) form.setFieldValue('slug', slugFor(title));
  }

  async function save(values: ArticleFields): Promise<Failure | void> {
    if (stored && !isChanged) return toast.waiting('Nothing to save', 'It is as it was last saved.');
    const tidy = articleSchema.parse(values);
    sending(tidy);
    const outcome = await saving.run({ input: { ...tidy, id, was: was() } });
    if (!outcome.ok) return outcome;
    if (outcome.payload.article) announce(outcome.payload.article);
  }

  async function remove(): Promise<void> {
    const outcome = await deleting.run({ input: { id } });
    setDialog(null);
    if (!outcome.ok) return toast.error('Failed to delete the article', outcome.message);
    draft.discard();
    toast.success('Article deleted');
    void navigate(adminPath('articles'));
  }

  const links = (
    <>
      <Link to={adminPath('articles')}>All articles</Link>
      {stored?.state === 'PUBLISHED' && isShown(stored.path) && (
        <a href={stored.path} target="_blank" rel="noreferrer" style={{ marginLeft: 12 }}>
          View on the website
        </a>
      )}
    </>
  );
  const standing = stored && (
    <>
      <ArticleState {...stored} /> {stored.savedBy && `· Saved by ${stored.savedBy}, ${formatDateTime(stored.savedAt)}`}
    </>
  );
  return (
    <Panel
      title={legal ? 'Edit Legal Page' : stored ? 'Edit Article' : 'New Article'}
      actions={links}
      description={standing}
    >
      <Form form={form} onSubmit={save}>
        <DraftNotice draft={draft} />
        {!stored && was().slug && !deleting.busy && (
          <Notice tone="waiting">This article has been deleted. Saving adds it again.</Notice>
        )}
        <TextInput
          label="Title"
          autoComplete="off"
          {...form.getInputProps('title')}
          onChange={(event) => retitle(event.currentTarget.value)}
        />
        <MarkdownField input={form.getInputProps('body')} />
        <Textarea
          label="Summary (optional)"
          description="Under the title, and in search results. Left blank, the opening of the text is used."
          rows={2}
          resize="vertical"
          {...form.getInputProps('excerpt')}
        />
        {!legal && <BlogFields form={form} stored={stored} />}
        <SaveBar isChanged={isChanged}>
          <Button type="submit" loading={saving.busy}>
            {saveLabel(form.values, stored)}
          </Button>
          {stored && (
            <Button variant="outline" onClick={() => setDialog('versions')}>
              Earlier Versions
            </Button>
          )}

          {stored && !legal && (
            <Button variant="subtle" color="error" onClick={() => setDialog('delete')}>
              Delete
            </Button>
          )}
        </SaveBar>
      </Form>
      {dialog === 'versions' && (
        <VersionsDialog id={id} replacesTyping={isChanged} onUse={form.setValues} onClose={() => setDialog(null)} />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title="Delete this article?"
          confirm="Delete"
          busy={deleting.busy}
          onConfirm={remove}
          onClose={() => setDialog(null)}
        >
          “{was().title}” and its earlier versions will be gone for good, and links to it will stop working. To only
          take it off the site, make it a draft.
        </ConfirmDialog>
      )}
    </Panel>
  );
}
