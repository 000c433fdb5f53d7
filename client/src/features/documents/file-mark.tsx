import type { ReactNode } from 'react';
import { extensionOf } from '#common/file-types';
import classes from './files.module.css';

/** A sheet of paper bearing the file's extension. */
export function FileMark({ name }: { name: string }): ReactNode {
  return <span className={classes.mark} data-extension={extensionOf(name).slice(0, 4)} aria-hidden="true" />;
}
