import { createContext, useContext, useSyncExternalStore } from 'react';
import { may, type Permission } from '#common/permissions';
import type { ViewerFragment } from '../../gql/graphql';
import { type Session, session } from './session';

export const useSession = (): Session => useSyncExternalStore(session.subscribe, session.get);

export const ViewerContext = createContext<ViewerFragment | null>(null);

/** The signed-in person. */
export function useViewer(): ViewerFragment {
  const viewer = useContext(ViewerContext);
  if (!viewer) throw new Error('useViewer must be used inside the signed-in portal.');
  return viewer;
}

/** Only so that a screen offers nothing that the server would refuse. */
export const useMay = (permission: Permission): boolean => may(useViewer(), permission);
