import { displayName, foldForSearch, type Named } from '#common/text';

type Known = Named & { code: string | null };

const NOT_A_NAME = new Set('mr mrs ms dr the and ltd ltee limited inc corp corporation co'.split(' '));

/** The same for "Sample, Ann", "SAMPLE_Ann" and "Ann Sample". */
const keyOf = (name: string): string =>
  (
    foldForSearch(name)
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
    .filter((word) => !NOT_A_NAME.has(word))
    .sort()
    .join(' ');

function indexBy<Client>(clients: Client[], key: (client: Client) => string): Map<string, Client[]> {
  const index = new Map<string, Client[]>();
  for (const client of clients) {
    const alike = index.get(key(client));
    if (alike) alike.push(client);
    else if (key(client)) index.set(key(client), [client]);
  }
  return index;
}

/**
 * The client that each folder is named for: by a name that only one has, by a code alone, or by both, as in
 * "1042 Sample, Ann". Anything less is no match, since a wrong one would file a person's papers under another.
 */
export function matchFolders<Client extends Known>(folders: string[], clients: Client[]): (Client | null)[] {
  const byName = indexBy(clients, (client) => keyOf(displayName(client)));
  const byCode = indexBy(clients, ({ code }) => keyOf(code ?? ''));
  const byBoth = indexBy(clients, (client) => (client.code ? keyOf(`${client.code} ${displayName(client)}`) : ''));
  return folders.map((folder) => {
    const found = new Set([byName, byCode, byBoth].flatMap((index) => index.get(keyOf(folder)) ?? []));
    return found.size === 1 ? ([...found][0] ?? null) : null;
  });
}
