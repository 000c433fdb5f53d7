import { Component, type ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { Button } from '../../ui/site/button';
import { PageHero } from '../../ui/site/page-hero';

/** Keeps the header and footer working when a page fails, usually because its code could not be fetched. */
export class PageErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <PageHero
        title="This page did not load"
        lead={`Check your connection and try again, or call us at ${firm.phone.display}.`}
      >
        <Button onClick={() => location.reload()}>Try Again</Button>
      </PageHero>
    );
  }
}
