import { createContext, useContext } from 'react';

/** A client that the signed-in person acts for. */
export interface MyClient {
  id: string;
  name: string;
  /** What a request says to mean it. The login's own client goes unnamed, as it does in an app from before households. */
  clientId: string | undefined;
  unreadMessageCount: number;
}

/** Empty for staff, and until the device has first heard. */
export const MyClientsContext = createContext<MyClient[]>([]);

export const useMyClients = (): MyClient[] => useContext(MyClientsContext);

/** Those to choose among. Someone with one client has none, and sees nothing of households. */
export function useSeveralClients(): MyClient[] {
  const clients = useMyClients();
  return clients.length > 1 ? clients : [];
}
