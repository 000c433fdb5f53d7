import { createStore } from '../../../lib/store';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Set while the browser is willing to install the app. iOS and Firefox never are. */
export const installPrompt = createStore<(() => void) | null>(null);

export function watchForInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.set(() => {
      installPrompt.set(null);
      void (event as InstallPrompt).prompt();
    });
  });
  addEventListener('appinstalled', () => installPrompt.set(null));
}
