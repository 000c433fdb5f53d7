import type { ReactNode } from 'react';
import { useMay } from '../../../lib/session/use-session';
import { useParam } from '../../../lib/use-param';
import { type Papers, ReturnPage } from './return-page';
import { ReturnsPanel } from './returns-panel';
import { StartYear } from './start-year';

/** The table, one return, or the start of a year, as the address says. */
export function ReturnsScreen({ Papers }: { Papers: Papers }): ReactNode {
  const [[id], [year], mayStart] = [useParam('return'), useParam('start'), useMay('everyClient')];
  if (id) return <ReturnPage Papers={Papers} key={id} id={id} />;
  return year && mayStart ? <StartYear /> : <ReturnsPanel />;
}
