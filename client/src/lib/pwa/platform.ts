/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

export const isMacSafari = (): boolean => !isIos() && /Macintosh.* Version\/.* Safari\//.test(navigator.userAgent);

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** In an installed iOS app a download opens a screen with no way back. See `DownloadGuard`. */
export const canDownload = (): boolean => !(isIos() && isInstalled());

/** The media query of the phone layout. */
export const PHONE_WIDTH = '(max-width: 767px)';
