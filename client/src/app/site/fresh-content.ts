import { startTransition, useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { SITE_INDEX_PATH, type SiteIndex } from '#common/published';
import { carriedByPage, wearBrand } from '../../lib/brand';
import { adoptContent, content } from '../../lib/content';

const fetchIndex = async (): Promise<SiteIndex> => (await fetch(SITE_INDEX_PATH)).json();

/** Starts from exactly what the server drew this page from, which hydration needs. */
export async function loadContent(): Promise<void> {
  const carried = carriedByPage();
  if (!carried) {
    adoptContent(await fetchIndex());
    return wearBrand(content.firm);
  }
  const html = document.querySelector('[data-text]')?.innerHTML ?? '';
  adoptContent(carried, carried.text && [carried.text.slug, { html, headings: carried.text.headings }]);
}

/** Moving between pages loads no new HTML, so a tab that stays open asks at each move whether the site has changed. */
export function useFreshContent(): void {
  const { pathname } = useLocation();
  const [, setVersion] = useState(content.version);
  const checkedAt = useRef(pathname);
  useEffect(() => {
    if (checkedAt.current === pathname) return;
    checkedAt.current = pathname;
    async function check(): Promise<void> {
      const index = await fetchIndex();
      // Another release's content may not be in the shape that this code reads.
      const isReadable =
        !index.script || import.meta.env.DEV || document.querySelector(`script[src="${index.script}"]`);
      if (!index.version || index.version === content.version || !isReadable) return;
      adoptContent(index);
      wearBrand(index.firm);
      startTransition(() => setVersion(index.version));
    }
    // Offline, what the page has stands.
    check().catch(() => undefined);
  }, [pathname]);
}
