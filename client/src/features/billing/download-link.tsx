import { Button } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOnline } from '../../lib/connection';

export function DownloadLink({ href, children }: { href: string; children: string }): ReactNode {
  // A client's name in it may be longer than a phone is wide.
  const styles = {
    root: { height: 'auto', minHeight: 44 },
    inner: { minHeight: 42 },
    label: { whiteSpace: 'normal', padding: '6px 0', lineHeight: 1.3, textAlign: 'left' },
  } as const;
  const look = { styles, variant: 'outline', leftSection: <Download size={18} />, children };
  return useOnline() ? <Button {...look} component="a" href={href} download /> : <Button {...look} disabled />;
}
