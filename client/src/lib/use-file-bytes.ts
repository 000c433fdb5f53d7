import { useEffect, useState } from 'react';

type Fetched = { bytes: Blob; pageCount: number } | { failure: string } | { loadedBytes: number };

async function fetchBytes(
  path: string,
  init: RequestInit,
  onProgress: (loadedBytes: number) => void,
): Promise<Fetched> {
  const response = await fetch(path, init);
  if (response.status === 404) return { failure: 'This file is no longer here. It may have been withdrawn.' };
  if ([422, 423, 429].includes(response.status)) return { failure: await response.text() };
  if (!response.ok || !response.body) return { failure: 'The file could not be opened. Please try again.' };
  const parts: BlobPart[] = [];
  const reader = response.body.getReader();
  for (let loaded = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    parts.push(read.value);
    onProgress((loaded += read.value.length));
  }
  const bytes = new Blob(parts, { type: response.headers.get('content-type') ?? '' });
  return { bytes, pageCount: Number(response.headers.get('page-count')) };
}

/** A file's bytes, held in memory only while it is being looked at. */
export function useFileBytes(path: string, signingToken?: string): Fetched {
  const [fetched, setFetched] = useState<Fetched>({ loadedBytes: 0 });
  useEffect(() => {
    const request = new AbortController();
    const headers = signingToken ? { 'signing-token': signingToken } : undefined;
    fetchBytes(path, { signal: request.signal, headers }, (loadedBytes) => setFetched({ loadedBytes })).then(
      setFetched,
      () => {
        const failure =
          'Opening a file needs a connection, since files that we have received are not kept on this device.';
        if (!request.signal.aborted) setFetched({ failure });
      },
    );
    return () => request.abort();
  }, [path, signingToken]);
  return fetched;
}
