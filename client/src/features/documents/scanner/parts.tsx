import { Loader } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../ui/portal/notice';
import type { Flaw } from './picture/flaws';
import classes from './scanner.module.css';

export const FLAWS: Record<Flaw, { word: string; title: string; advice: string }> = {
  dark: { word: 'Dark', title: 'This page looks dark', advice: 'Move to more light, and retake it.' },
  blurred: { word: 'Blurred', title: 'This page looks blurred', advice: 'Hold still, tap to focus, and retake it.' },
  small: { word: 'Small', title: 'Small print may not be readable', advice: 'Move closer, and retake it.' },
};

export function FlawNotice({ flaw }: { flaw: Flaw }): ReactNode {
  return (
    <Notice tone="waiting" title={FLAWS[flaw].title}>
      {FLAWS[flaw].advice}
    </Notice>
  );
}

/** Its contents size themselves by the inner box, since a flexible box has no height to offer them. */
export function Stage({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={classes.stage}>
      <div>{children}</div>
    </div>
  );
}

export function Working({ children }: { children: string }): ReactNode {
  return (
    <p className={classes.working} role="status">
      <Loader size="sm" color="var(--wheat)" aria-hidden="true" /> {children}
    </p>
  );
}

interface ToolProps {
  icon: LucideIcon;
  /** It keeps the focus, which a disabled button would drop. */
  off?: boolean;
  onClick: () => void;
  children: string;
}

export function Tool({ icon: Icon, off, onClick, children }: ToolProps): ReactNode {
  return (
    <button type="button" className={classes.tool} aria-disabled={off} onClick={off ? undefined : onClick}>
      <Icon size={20} aria-hidden="true" />
      {children}
    </button>
  );
}
