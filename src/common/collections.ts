/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item of each path. */
export function distinctByPath<Item extends { readonly path: string }>(
  ...lists: (readonly Item[] | undefined)[]
): Item[] {
  const items = new Map<string, Item>();
  for (const item of lists.flatMap((list) => list ?? []))
    if (!items.has(item.path)) items.set(item.path, item);
  return [...items.values()];
}
