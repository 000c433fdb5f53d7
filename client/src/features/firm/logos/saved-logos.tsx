import type { ReactNode } from 'react';
import type { LogosQuery, LogoSummaryFragment } from '../../../gql/graphql';
import type { LiveQuery } from '../../../lib/apollo/use-live-query';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { LogoCard } from './logo-card';
import classes from './logos.module.css';

interface SavedLogosProps {
  query: LiveQuery<LogosQuery>;
  onSelect?: (logo: LogoSummaryFragment) => void;
}

export function SavedLogos({ query, onSelect }: SavedLogosProps): ReactNode {
  return (
    <Panel title={query.data ? `Saved Logos (${query.data.logos.length})` : 'Saved Logos'}>
      <Loaded query={query} what="logos">
        {({ logos }) =>
          logos.length === 0 ? (
            <EmptyState title="No logos uploaded yet">Upload your first logo to get started</EmptyState>
          ) : (
            <ul className={classes.grid}>
              {logos.map((logo) => (
                <LogoCard key={logo.id} logo={logo} onSelect={onSelect} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
