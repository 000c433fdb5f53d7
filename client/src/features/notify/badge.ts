/** Puts a number on the installed app's icon, where the browser can. Zero clears it. */
export async function showBadge(count: number): Promise<void> {
  await navigator.setAppBadge?.(count).catch(() => undefined);
}
