import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { iconPath } from '#common/firm/pages';

/** The firm's icon, or else a section of land with one quarter in wheat. The lines take the colour of the text around them. */
export function Mark({ size = 32 }: { size?: number }): ReactNode {
  if (firm.iconId) return <img src={iconPath('/icon.svg')} width={size} height={size} alt="" />;
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path fill="var(--wheat)" d="M16 1h15v15H16z" />
      <path fill="none" stroke="currentColor" strokeWidth="2" d="M1 1h30v30H1zM16 1v30M1 16h30" />
    </svg>
  );
}
