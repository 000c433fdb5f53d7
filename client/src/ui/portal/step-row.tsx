import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Row } from './rows';

interface StepRowProps {
  to: string;
  verb: string;
  /** For screen readers, where several rows have the same verb. */
  label?: string;
  /** It is the one to do first. */
  leads: boolean;
  children: ReactNode;
}

/** Something to do, with the way to it. */
export function StepRow({ to, verb, label, leads, children }: StepRowProps): ReactNode {
  const open = (
    <Button
      component={Link}
      to={to}
      variant={leads ? 'filled' : 'outline'}
      aria-label={label}
      onClick={() => scrollTo(0, 0)}
    >
      {verb}
    </Button>
  );
  return <Row actions={open}>{children}</Row>;
}
