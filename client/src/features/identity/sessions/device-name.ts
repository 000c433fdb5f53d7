// In order: Edge also calls itself Chrome, Chrome calls itself Safari, and Android calls itself Linux.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Enough for a person to tell their own devices apart. */
export function deviceName(userAgent: string): string {
  const named = [BROWSERS, SYSTEMS].flatMap(
    (names) => Object.entries(names).find(([, sign]) => sign.test(userAgent))?.[0] ?? [],
  );
  return named.join(' on ') || 'Unknown device';
}
