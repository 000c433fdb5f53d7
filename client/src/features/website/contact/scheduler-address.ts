/** The address of a booking page's embeddable form. A service we do not know is framed as it is. */
export function embedAddress(bookingUrl: string, ourHost: string): string {
  const url = new URL(bookingUrl);
  if (/(?:^|\.)calendly\.com$/.test(url.hostname)) {
    url.searchParams.set('embed_type', 'Inline');
    url.searchParams.set('embed_domain', ourHost);
  } else if (/(?:^|\.)cal\.com$/.test(url.hostname)) {
    url.pathname = url.pathname.replace(/(?:\/embed)?\/?$/, '/embed');
  }
  return url.href;
}
