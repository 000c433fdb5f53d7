import type { ReactNode } from 'react';
import type { MarkdownDocument } from '#common/published';
import classes from './prose.module.css';
import { Band } from './section';

interface Props {
  document: MarkdownDocument;
  /** After the text. */
  children?: ReactNode;
}

/** A long text beside its table of contents. The HTML comes from `renderMarkdown`, which lets no script through. */
export function Prose({ document: { html, headings }, children }: Props): ReactNode {
  return (
    <Band tight>
      <div className={classes.layout}>
        {headings.length > 0 && (
          <nav className={classes.margin} aria-labelledby="contents">
            <p id="contents">On this page</p>
            <ol className={classes.contents}>
              {headings.map(({ id, text }) => (
                <li key={id}>
                  <a href={`#${id}`}>{text}</a>
                </li>
              ))}
            </ol>
          </nav>
        )}
        <div className={classes.column}>
          <div className={classes.prose} data-text dangerouslySetInnerHTML={{ __html: html }} />
          {children}
        </div>
      </div>
    </Band>
  );
}
