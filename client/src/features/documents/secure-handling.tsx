import type { ReactNode } from 'react';
import { Panel } from '../../ui/portal/panel';
import classes from './files.module.css';

const PROMISES = {
  'Saved first':
    'A file is copied to this device before it is sent, and that copy stays until we have checked every byte.',
  Encrypted: 'Each file is stored under its own encryption key.',
  Private: 'Only you and our staff can open your files, and every download is recorded.',
};

export function SecureHandling(): ReactNode {
  return (
    <Panel title="Secure File Handling">
      <dl className={classes.promises}>
        {Object.entries(PROMISES).map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
