import type { Request } from 'express';
import type { Config } from '../../../platform/config';
import { type LaunchItem, LaunchState } from './launch.types';
import { bySetup } from './plain-words';

const SHARED = 'So all visitors share one limit on signing in, and the logs cannot tell them apart.';
const title = 'Visitors’ own addresses';

/** Judged by the owner's own request, which came the way that every visitor's does. Settings alone cannot show a wrong address. */
export function proxyItems({ appUrl }: Config, request: Request): LaunchItem[] {
  const peer = request.socket.remoteAddress?.replace(/^::ffff:/, '');
  if (request.ips.length > 0) {
    return [
      { state: LaunchState.DONE, title, details: [`The proxy is trusted, and gives your address as ${request.ip}.`] },
    ];
  }
  if (request.get('x-forwarded-for')) {
    const details = [`Your request came through a proxy at ${peer}, which the app does not trust. ${SHARED}`];
    return [{ state: LaunchState.TO_DO, title, details, howTo: bySetup(`put TRUSTED_PROXIES=${peer}`) }];
  }
  // The app itself never speaks https.
  if (!appUrl?.startsWith('https:') && !request.get('forwarded') && !request.get('x-real-ip')) return [];
  const howTo = `Have the proxy send the header X-Forwarded-For. ${bySetup(`put TRUSTED_PROXIES=${peer}`)}`;
  return [{ state: LaunchState.TO_DO, title, details: [`The proxy does not say who is visiting. ${SHARED}`], howTo }];
}
