import { use } from 'react';
import { adoptSettings } from '#common/firm/current';
import { type MarkdownDocument, type PageText, type SiteContent, textPath } from '#common/published';

type Text = MarkdownDocument | null;

/** What the public pages are drawn from. Like `firm`, it is replaced, so read it where it is used. */
export let content: SiteContent;

let texts = new Map<string, Text | Promise<Text>>();

export function adoptContent(next: SiteContent, text?: PageText): void {
  content = next;
  texts = new Map(text && [text]);
  adoptSettings(next.firm);
}

async function fetchText(slug: string): Promise<Text> {
  const response = await fetch(textPath(slug));
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`The text of ${slug} could not be fetched.`);
  return response.json();
}

/** Each text is its own download. Null if it has been withdrawn since this page was drawn. */
export function useText(slug: string): Text {
  // The promise is kept, because React asks again on every render.
  if (!texts.has(slug)) texts.set(slug, fetchText(slug));
  const text = texts.get(slug) ?? null;
  return text instanceof Promise ? use(text) : text;
}
