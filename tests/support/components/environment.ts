import { builtinEnvironments, type Environment } from 'vitest/runtime';

// Node's own work with the real server, with IndexedDB's cloning and with the helpers that the other suites use.
const { AbortController, AbortSignal, Blob, fetch, File, FormData, Headers, Request, Response, URL, URLSearchParams } =
  globalThis;
const FROM_NODE = { AbortController, AbortSignal, Blob, fetch, File, Headers, Request, Response, URL, URLSearchParams };

/** happy-dom's document, over Node's network. */
const environment: Environment = {
  name: 'components',
  viteEnvironment: 'ssr',
  async setup(global) {
    const settings = { disableIframePageLoading: true, device: { prefersReducedMotion: 'reduce' } };
    const dom = await builtinEnvironments['happy-dom'].setup(global, { happyDOM: { settings } });
    const FormFields = global.FormData;
    class SendableFormData extends FormData {
      constructor(form?: HTMLFormElement) {
        super();
        for (const [name, value] of new FormFields(form)) this.append(name, value);
      }
    }
    Object.assign(global, FROM_NODE, { FormData: SendableFormData });
    return dom;
  },
};

export default environment;
