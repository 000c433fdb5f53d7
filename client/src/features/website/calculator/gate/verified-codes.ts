const STORAGE_KEY = 'calculator-access';

/** When each code that the server accepted on this device expires, by the code's SHA-256. */
type Expiries = Record<string, string>;

async function hash(code: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(code));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function unexpired(): Expiries {
  try {
    const { version, codes }: { version: number; codes: Expiries } = JSON.parse(
      localStorage.getItem(STORAGE_KEY) ?? '',
    );
    const entries = version === 1 ? Object.entries(codes) : [];
    return Object.fromEntries(entries.filter(([, expiresAt]) => Date.parse(expiresAt) > Date.now()));
  } catch {
    return {};
  }
}

export function wasVerified(code: string): Promise<boolean> {
  return hash(code).then(
    (key) => key in unexpired(),
    () => false,
  );
}

/** Keeps the server's answer for offline use. Null forgets the code. */
export async function recordVerdict(code: string, expiresAt: string | null): Promise<void> {
  try {
    const key = await hash(code);
    const codes = { ...unexpired(), [key]: expiresAt ?? undefined };
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: 1, codes }));
  } catch {
    // Storage is blocked or the page is not on HTTPS. The code still works online.
  }
}
