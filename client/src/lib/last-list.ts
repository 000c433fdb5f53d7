import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { adminPath } from './portal-paths';
import { useViewer } from './session/use-session';

/** By viewer and screen, since the next person to sign in must not be shown what this one searched for. */
const addresses = new Map<string, string>();

/** A list calls this, so that the link back to it keeps its search, filters and order. */
export function useRememberList(panel: string): void {
  const [{ pathname, search }, { id }] = [useLocation(), useViewer()];
  useEffect(() => void addresses.set(`${id} ${panel}`, pathname + search), [id, panel, pathname, search]);
}

/** Where a staff screen's list was last seen. */
export function useListPath(panel: string): string {
  return addresses.get(`${useViewer().id} ${panel}`) ?? adminPath(panel);
}
