import { type ReactNode, type Ref, useDeferredValue, useMemo } from 'react';
import { detailProblem } from '#common/articles/details';
import { renderMarkdown } from '#common/articles/markdown';
import { Notice } from '../../../ui/portal/notice';
import prose from '../../../ui/site/prose.module.css';
import classes from './articles.module.css';

function rendered(markdown: string): { html: string; warnings: string[] } {
  try {
    const { html, warnings } = renderMarkdown(markdown);
    return { html, warnings: [detailProblem(markdown) ?? [], warnings].flat() };
  } catch {
    return { html: '', warnings: ['This text cannot be read as Markdown.'] };
  }
}

interface Props {
  markdown: string;
  label?: string;
  ref?: Ref<HTMLDivElement>;
}

/** Drawn by the same code, and in the same styles, as the public page. */
export function Preview({ markdown, label = 'Preview', ref }: Props): ReactNode {
  const settled = useDeferredValue(markdown);
  const { html, warnings } = useMemo(() => rendered(settled), [settled]);
  return (
    <>
      <div className={classes.previewing}>
        <p aria-hidden="true">{label}</p>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so a keyboard must reach it. */}
        <div ref={ref} className={classes.preview} role="region" aria-label={label} tabIndex={0}>
          {/* A link opens apart, so that trying one does not leave the editor. */}
          <div
            className={prose.prose}
            dangerouslySetInnerHTML={{ __html: html.replaceAll('<a href', '<a target="_blank" rel="noreferrer" href') }}
          />
        </div>
      </div>
      {warnings.length > 0 && (
        <div className={classes.warnings}>
          <Notice tone="waiting">{warnings.join(' ')}</Notice>
        </div>
      )}
    </>
  );
}
