// Runs while the portal's scripts are read and compiled, when the page has nothing else to do. Each of these is slow only
// the first time. It is a classic script, so it can import nothing.
try {
  indexedDB.databases().catch(() => undefined);
  localStorage.key(0);
  const options = { dateStyle: 'medium', timeStyle: 'short', timeZone: 'America/Regina' } as const;
  // The result is used, or the minifier would drop the call.
  performance.mark('warmed', { detail: new Intl.DateTimeFormat('en-CA', options).format(0) });
} catch {
  // Storage is blocked, which the portal finds out for itself.
}
