// The push services of Chrome and Android, Firefox, Safari, and Edge on Windows.
const KNOWN_HOST =
  /^(?:fcm\.googleapis\.com|(?:[a-z\d-]+\.)+(?:push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
// Chrome also hands out addresses on hosts such as jmt17.google.com, which serve more than push.
const NUMBERED_GOOGLE = /^jmt\d+\.google\.com\/fcm\/send\//;

/** The endpoint comes from the browser, and the server will post to it, so it must belong to a push service. */
export function isPushEndpoint(endpoint: string, addedOrigins: string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, pathname, origin, username, password } = new URL(endpoint);
  if (username || password) return false;
  const known = KNOWN_HOST.test(host) || NUMBERED_GOOGLE.test(host + pathname);
  return addedOrigins.includes(origin) || (protocol === 'https:' && known);
}
