import { Button, Group } from '@mantine/core';
import { type ReactNode, useSyncExternalStore } from 'react';
import { isInstalled, isIos, isMacSafari } from '../../../lib/pwa/platform';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { installPrompt } from './install';

/** Safari has no install prompt. Every browser on iOS is Safari inside. */
function safariSteps(): string | null {
  if (isIos()) return 'In Safari, tap Share, then Add to Home Screen.';
  return isMacSafari() ? 'In Safari’s File menu, choose Add to Dock.' : null;
}

function useInstallButton(): ReactNode {
  const install = useSyncExternalStore(installPrompt.subscribe, installPrompt.get);
  return (
    install && (
      <Button variant="outline" onClick={install}>
        Install the app
      </Button>
    )
  );
}

export function InstallOffer(): ReactNode {
  const way = useInstallButton() ?? safariSteps();
  if (isInstalled() || !way) return null;
  return (
    <Panel
      title="Keep the portal on this device"
      description="Installed, it opens in one tap, with or without a signal."
    >
      <Group>{way}</Group>
    </Panel>
  );
}

/** For while files wait. An app installed from Safari has its own storage, so these files would not move into it. */
export function InstallHint(): ReactNode {
  const button = useInstallButton();
  if (isInstalled()) return null;
  const steps = safariSteps();
  if (steps) {
    return (
      <Notice tone="neutral" title="Come back within a week">
        Safari clears what a site has saved after seven days without a visit. Once these files are sent, install the
        app, which keeps files until they go. {steps}
      </Notice>
    );
  }
  return (
    button && (
      <Notice tone="neutral" action={button}>
        The browser keeps an installed app’s files even when space runs low.
      </Notice>
    )
  );
}
