/** Every address in the sitemap, so that a new page is checked without being listed anywhere else. */
export async function publicPaths(url: string) {
  const sitemap = await (await fetch(`${url}/sitemap.xml`)).text();
  return [...sitemap.matchAll(/<loc>([^<]+)<\/loc>/g)].map(([, address]) => new URL(address!).pathname);
}
