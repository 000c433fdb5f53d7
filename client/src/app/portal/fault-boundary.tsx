import { Component, type ReactNode } from 'react';
import { NotShown } from '../../ui/portal/not-shown';

/** A screen that fails to draw takes only itself down. */
export class FaultBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <NotShown /> : this.props.children;
  }
}
