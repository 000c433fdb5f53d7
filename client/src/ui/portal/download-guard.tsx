import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { describeFailure } from '../../lib/apollo/failure';
import { canDownload } from '../../lib/pwa/platform';
import { Dialog } from './dialog';
import { Loading } from './loaded';
import { Notice } from './notice';
import { toast } from './toast';

const DOWNLOADS = 'a[download], a[href^="/files/"], a[href^="/exports/"]';

const GONE = 'This file is no longer here.';
const NOT_FETCHED = 'The file could not be fetched. Please try again.';

/** An answer to HEAD has no words of its own. */
const BY_STATUS: Record<number, string> = {
  404: GONE,
  413: 'That is too much for one PDF. Choose one year, or fewer files.',
  429: 'Too many downloads. Please try again in a few minutes.',
};

function nameIn(disposition: string): string | undefined {
  const [, encoded] = /filename\*=UTF-8''([^;]+)/.exec(disposition) ?? [];
  return encoded ? decodeURIComponent(encoded) : /filename="?([^"]+)/.exec(disposition)?.[1];
}

/** The file, or why not. */
async function fetchFile({ href, download }: HTMLAnchorElement, signal: AbortSignal): Promise<File | string> {
  // The Content-Security-Policy lets nothing fetch a data: address.
  const [, type, text] = /^data:([^;,]*)(?:;charset=utf-8)?,(.*)/.exec(href) ?? [];
  if (text) return new File([decodeURIComponent(text)], download, { type });
  const response = await fetch(href, { signal });
  if (response.status === 404) return GONE;
  if (!response.ok) {
    const explained = response.headers.get('content-type')?.startsWith('text/plain');
    return explained ? response.text() : NOT_FETCHED;
  }
  const bytes = await response.blob();
  return new File([bytes], nameIn(response.headers.get('content-disposition') ?? '') ?? download, { type: bytes.type });
}

/** Sharing needs a tap of its own, since the one that asked for the file lapses while it is fetched. */
export function ShareButton({ file, onShared }: { file: File; onShared?: () => void }): ReactNode {
  async function share(): Promise<void> {
    try {
      await navigator.share({ files: [file] });
      onShared?.();
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!cancelled)
        toast.error('Download Failed', 'This device would not share the file. Open the portal in Safari.');
    }
  }
  return <Button onClick={share}>Save or share</Button>;
}

function SaveDialog({ link, onClose }: { link: HTMLAnchorElement; onClose: () => void }): ReactNode {
  const [fetched, setFetched] = useState<File | string>();
  useEffect(() => {
    const request = new AbortController();
    void fetchFile(link, request.signal)
      .catch(describeFailure)
      .then((result) => request.signal.aborted || setFetched(result));
    return () => request.abort();
  }, [link]);
  return (
    <Dialog title={fetched instanceof File ? fetched.name : 'Download'} onClose={onClose}>
      {fetched === undefined && <Loading what="the file" />}
      {typeof fetched === 'string' && <Notice tone="error">{fetched}</Notice>}
      {fetched instanceof File && <ShareButton file={fetched} onShared={onClose} />}
    </Dialog>
  );
}

/** A browser's own download tells the page nothing, so the page asks beside it whether there is anything to get. */
async function reportFailure({ href, protocol }: HTMLAnchorElement): Promise<void> {
  if (!protocol.startsWith('http')) return;
  const why = await fetch(href, { method: 'HEAD' }).then(
    ({ ok, status }) => !ok && (BY_STATUS[status] ?? NOT_FETCHED),
    describeFailure,
  );
  if (why) toast.error('Download Failed', why);
}

/** Watches every link to a download. Where one would strand the person, it offers the share sheet instead. */
export function DownloadGuard(): ReactNode {
  const [link, setLink] = useState<HTMLAnchorElement>();
  useEffect(() => {
    function takeOver(event: MouseEvent): void {
      const tapped = event.target instanceof Element && event.target.closest<HTMLAnchorElement>(DOWNLOADS);
      if (!tapped || !tapped.href) return;
      if (canDownload()) return void reportFailure(tapped);
      event.preventDefault();
      setLink(tapped);
    }
    addEventListener('click', takeOver, { capture: true });
    return () => removeEventListener('click', takeOver, { capture: true });
  }, []);
  return link && <SaveDialog link={link} onClose={() => setLink(undefined)} />;
}
