import { notifications } from '@mantine/notifications';
import { act, cleanup, render } from '@testing-library/react';
import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { BrowserRouter } from 'react-router';
import { vi } from 'vitest';
import { ApiClient } from '../api-client';
import { insertSession } from '../inserted-people';
import type { Site } from '../site';

const { fetch: nodeFetch, BroadcastChannel: NodeChannel } = globalThis;

const channels = new Set<BroadcastChannel>();

/** A page's modules outlive it here, so its channels fall silent when it closes. */
class PageChannel extends NodeChannel {
  constructor(name: string) {
    super(name);
    channels.add(this);
  }
  postMessage(message: unknown) {
    if (channels.has(this)) super.postMessage(message);
  }
}

const noSignal = () => Promise.reject(new TypeError('Failed to fetch'));

/** happy-dom has no workers, and the app has one, which solves the spam check. */
class AltchaWorker extends EventTarget {
  async postMessage(text: string) {
    const challenge = JSON.parse(text);
    const data = JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) });
    this.dispatchEvent(new MessageEvent('message', { data }));
  }
  terminate() {}
}

/** Answers in the server's place. `send` passes the request on. */
type Interceptor = (send: () => Promise<Response>, body: string) => Promise<Response>;

/** The app's own source in this document, talking to a real server with a cookie and an address of its own. */
export class Tab {
  private readonly browser: ApiClient;
  private readonly interceptors = new Map<string, Interceptor>();
  private online = true;

  constructor(private readonly site: Site) {
    this.browser = new ApiClient(site.url);
    vi.stubGlobal('Worker', AltchaWorker);
    vi.stubGlobal('BroadcastChannel', PageChannel);
    vi.spyOn(navigator, 'onLine', 'get').mockImplementation(() => this.online);
    vi.stubGlobal('fetch', (input: string, init?: RequestInit) =>
      String(input).startsWith('/') ? this.fetch(input, init) : nodeFetch(input, init),
    );
  }

  get cookie() {
    return this.browser.cookie;
  }

  /** Loads a public page. A second call is a reload: only what the device stores is left. */
  async openSite(path: string) {
    this.leaveFor(path);
    const { Site } = await import('../../../client/src/app/site/site');
    await (await import('../../../client/src/app/site/fresh-content')).loadContent();
    await (await import('../../../client/src/app/site/routes')).routeAt(location.pathname).load();
    await act(async () => render(<Site />, { wrapper: BrowserRouter }));
  }

  /** The same for the portal, in a new session of this person's if one is given. Screens arrive later: use `findBy`. */
  async openPortal(path: string, person?: ApiClient) {
    if (person) this.browser.cookie = (await insertSession(this.site, person.email, person.password)).cookie;
    this.leaveFor(path);
    const { Portal } = await import('../../../client/src/app/portal/portal');
    await (await import('../../../client/src/ui/portal/on-demand')).loadTheRest();
    (await import('../../../client/src/lib/settings')).followFirm();
    // Not `startSession`, whose timer would outlive the test.
    await (await import('../../../client/src/lib/session/session')).restoreSession();
    await act(async () =>
      render(
        <BrowserRouter useTransitions={false}>
          <Portal />
        </BrowserRouter>,
      ),
    );
  }

  openAdmin = (panel: string) => this.openPortal(`/client-portal?tab=admin&panel=${panel}`, this.site.admin);

  setOnline(online: boolean) {
    this.online = online;
    act(() => void dispatchEvent(new Event(online ? 'online' : 'offline')));
  }

  back = () => act(async () => history.back());

  /** Ends this browser's session on the server, and leaves the page to find out. */
  async endSession() {
    await Object.assign(new ApiClient(this.site.url), { cookie: this.cookie }).query(
      'mutation { sessionDelete { userErrors { code } } }',
    );
  }

  /** Closes the app. Only what the device stores is left. */
  close() {
    cleanup();
    notifications.clean();
    vi.resetModules();
    for (const channel of channels) channel.close();
    channels.clear();
  }

  /** Closes the app, and starts the service worker's own copy of the outbox. Returns what runs a sync event there. */
  async startWorker() {
    this.close();
    const { kinds } = await import('../../../client/src/app/outbox-kinds');
    const { sendInBackground } = await import('../../../client/src/lib/outbox/in-worker');
    return () => sendInBackground(kinds);
  }

  /** Takes each request whose path or body has this text. Returns what stops it. */
  intercept(text: string, interceptor: Interceptor) {
    this.interceptors.set(text, interceptor);
    return () => void this.interceptors.delete(text);
  }

  /** Such requests never reach the server. */
  dropRequests = (text: string) => this.intercept(text, noSignal);

  /** Such requests take effect, and the page never hears. */
  loseReplies = (text: string) => this.intercept(text, (send) => send().then(noSignal));

  private fetch(path: string, init?: RequestInit) {
    if (!this.online) return noSignal();
    const send = () => this.browser.fetch(path, init);
    const body = init?.body instanceof FormData ? init.body.get('operations') : init?.body;
    const [, interceptor] = [...this.interceptors].find(([text]) => `${path} ${body}`.includes(text)) ?? [];
    return interceptor ? interceptor(send, String(body)) : send();
  }

  private leaveFor(path: string) {
    this.close();
    window.happyDOM.setURL(this.site.url + path);
    history.replaceState(null, '');
  }
}
