import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plural } from '#common/text';
import { tabPath } from '../../lib/portal-paths';
import { Notice } from '../../ui/portal/notice';

export function ToSignNotice({ count }: { count: number | undefined }): ReactNode {
  if (!count) return null;
  const open = (
    <Button component={Link} to={tabPath('sign')}>
      Review and Sign
    </Button>
  );
  return (
    <Notice tone="waiting" action={open}>
      {plural(count, 'document')} {count === 1 ? 'is' : 'are'} waiting for your signature.
    </Notice>
  );
}
