import { useState } from 'react';
import { LogosDocument, type LogosQuery, type LogoSummaryFragment } from '../../../gql/graphql';
import { type LiveQuery, useLiveQuery } from '../../../lib/apollo/use-live-query';
import { toast } from '../../../ui/portal/toast';

export interface LogoChoice {
  query: LiveQuery<LogosQuery>;
  logo: LogoSummaryFragment | null;
  choose: (logo: LogoSummaryFragment | null) => void;
}

export const logoSrc = ({ id }: { id: string }): string => `/files/logos/${id}`;

/** The default logo until another, or none, is chosen. If the chosen one is deleted, the default again. */
export function useLogoChoice(): LogoChoice {
  const query = useLiveQuery(LogosDocument, {});
  const [chosen, setChosen] = useState<string | null>();
  const logos = query.data?.logos ?? [];
  const logo = logos.find(({ id }) => id === chosen) ?? logos.find(({ isDefault }) => isDefault);
  return {
    query,
    logo: chosen === null ? null : (logo ?? null),
    choose(next) {
      setChosen(next?.id ?? null);
      if (next) toast.success('Logo Selected', `"${next.name}" will head the invoice.`);
    },
  };
}
