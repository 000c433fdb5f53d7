import { Button } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOnline } from '../../lib/connection';

export function DownloadLink({ href, children }: { href: string; children: string }): ReactNode {
  const look = { variant: 'outline', leftSection: <Download size={18} />, children };
  return useOnline() ? <Button {...look} component="a" href={href} download /> : <Button {...look} disabled />;
}
