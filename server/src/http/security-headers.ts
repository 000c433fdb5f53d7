import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Platform } from '../platform/platform';
import { CSP_REPORT_PATH } from './csp-report';

// Where reCAPTCHA's first script finds its second, and its frame.
const RECAPTCHA_PARTS = ['https://www.gstatic.com/recaptcha/', 'https://recaptcha.google.com/recaptcha/'];
const PORTAL_PAGE = /^\/(?:client-)?portal\b/i;
const UNUSED_POWERS = 'camera=(), microphone=(), geolocation=(), display-capture=(), usb=(), serial=(), hid=()';

/** Browsers report violations in production only. One that knows `report-to` ignores `report-uri`, and needs HTTPS. */
function reporting({ config, appUrl }: Platform): Record<string, string[]> {
  if (config.mode !== 'production') return {};
  return { reportUri: [CSP_REPORT_PATH], ...(appUrl.startsWith('https:') && { reportTo: ['csp'] }) };
}

function headers(platform: Platform, recaptcha: string[], scheduler: string[]): RequestHandler {
  const { appUrl } = platform;
  return helmet({
    strictTransportSecurity: appUrl.startsWith('https:'),
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // The PDF preview decodes scanned images with WebAssembly.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'", ...recaptcha],
        // Prerendered pages carry style attributes, and Mantine's dialogs add a style element.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'blob:', 'data:'],
        connectSrc: ["'self'", ...recaptcha],
        frameSrc: ["'self'", ...recaptcha, ...scheduler],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
        ...reporting(platform),
      },
    },
  });
}

/** reCAPTCHA and the scheduler are allowed only when they are set up, and never in the portal. */
export function securityHeaders(platform: Platform): RequestHandler {
  const { recaptcha, schedulerUrl } = platform.config;
  const portal = headers(platform, [], []);
  const site = headers(
    platform,
    recaptcha ? [recaptcha.url, ...RECAPTCHA_PARTS] : [],
    schedulerUrl ? [new URL(schedulerUrl).origin] : [],
  );
  const others = {
    // Every reply is private until its route says otherwise.
    'cache-control': 'no-store',
    'permissions-policy': UNUSED_POWERS,
    ...(reporting(platform).reportTo && { 'reporting-endpoints': `csp="${CSP_REPORT_PATH}"` }),
  };
  return (request, response, next) => {
    (PORTAL_PAGE.test(request.path) ? portal : site)(request, response.set(others), next);
  };
}
