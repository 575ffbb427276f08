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

/** Works a value out once for each object, and keeps it as long as that lives. The object must never change. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = compute(key)));
    return value;
  };
}

/** Calls `make` only when the inputs differ from the last call's. */
export function rememberLast<Value>(): (inputs: readonly unknown[], make: () => Value) => Value {
  let last: { inputs: readonly unknown[]; value: Value } | undefined;
  return (inputs, make) => {
    if (
      last?.inputs.length !== inputs.length ||
      last.inputs.some((input, index) => input !== inputs[index])
    ) {
      last = { inputs, value: make() };
    }
    return last.value;
  };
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

/** Whether two values of plain objects, arrays and primitives have the same content. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!(a instanceof Object && b instanceof Object)) return false;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (!isSameData(left[key], right[key])) return false;
  for (const key in right) if (!(key in left)) return false;
  return true;
}
