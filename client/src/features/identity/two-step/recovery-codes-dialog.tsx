import { Button, Group } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { useViewer } from '../../../lib/session/use-session';
import { Dialog } from '../../../ui/portal/dialog';
import classes from './two-step.module.css';

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const { email } = useViewer();
  const clipboard = useClipboard();
  const text = [`${firm.name} client portal`, `Recovery codes for ${email}. Each works once.`, '', ...codes, ''].join(
    '\r\n',
  );
  return (
    <Dialog title="Save your recovery codes">
      <p>If you lose your phone or passkey, each of these gets you in once. We cannot show them again.</p>
      <ul className={classes.codes} aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Group gap={8} grow>
        <Button variant="outline" onClick={() => clipboard.copy(text)}>
          {clipboard.error ? 'Could not copy' : clipboard.copied ? 'Copied' : 'Copy'}
        </Button>
        <Button
          variant="outline"
          component="a"
          download="recovery-codes.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
        >
          Download
        </Button>
      </Group>
      <Button onClick={onClose}>I have saved them</Button>
    </Dialog>
  );
}
