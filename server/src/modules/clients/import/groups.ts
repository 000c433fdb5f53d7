/** Items by each of their keys. An empty key groups nothing. */
export function groupBy<Item>(items: Item[], keysOf: (item: Item) => (string | null)[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item)))
      if (key)
        groups
          .set(key, groups.get(key) ?? [])
          .get(key)
          ?.push(item);
  }
  return groups;
}
