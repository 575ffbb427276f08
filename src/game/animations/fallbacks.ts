export interface Link {
  readonly id: number;
  readonly fallback: number;
}

/** Every model has it, so a chain ends there and its own fallback is not followed. */
export const STAND = 0;

export interface Chain<Item extends Link> {
  /** The animation itself, then each one that is tried after it, none twice. */
  readonly steps: readonly Item[];
  /** What the last step is or leads to: Stand, an earlier step, or an ID with no row. */
  readonly end: 'stand' | 'loop' | 'missing';
}

/** Where an ID repeats, its first row counts, as for every link. */
export function indexById<Item extends Link>(items: readonly Item[]): Map<number, Item> {
  const byId = new Map<number, Item>();
  for (const item of items) if (!byId.has(item.id)) byId.set(item.id, item);
  return byId;
}

export function chainOf<Item extends Link>(start: Item, byId: ReadonlyMap<number, Item>): Chain<Item> {
  const steps = new Set([start]);
  for (let last = start; last.id !== STAND;) {
    const next = byId.get(last.fallback);
    if (!next || steps.has(next)) return { steps: [...steps], end: next ? 'loop' : 'missing' };
    steps.add(next);
    last = next;
  }
  return { steps: [...steps], end: 'stand' };
}

/** Each loop in the order in which it is played, from its lowest ID. */
export function loopsOf<Item extends Link>(byId: ReadonlyMap<number, Item>): Item[][] {
  const seen = new Set<Item>();
  const loops: Item[][] = [];
  for (const start of byId.values()) {
    const walk: Item[] = [];
    let item: Item | undefined = start;
    for (; item && item.id !== STAND && !seen.has(item); item = byId.get(item.fallback)) {
      seen.add(item);
      walk.push(item);
    }
    if (!item || !walk.includes(item)) continue;
    const loop = walk.slice(walk.indexOf(item));
    const lowest = loop.indexOf(loop.reduce((low, member) => (member.id < low.id ? member : low)));
    loops.push([...loop.slice(lowest), ...loop.slice(0, lowest)]);
  }
  return loops.toSorted(([a], [b]) => (a?.id ?? 0) - (b?.id ?? 0));
}

export interface TreeNode<Item extends Link> {
  readonly item: Item;
  /** The position of the node that it falls back to; undefined for a root. */
  readonly parent?: number;
  readonly depth: number;
  /** The nodes under it, which are the ones that follow it. */
  readonly descendants: number;
  readonly isInLoop: boolean;
}

/**
 * Every animation once, under its fallback, parents first. The roots are Stand, the lowest ID of each loop,
 * and each animation whose fallback has no row.
 */
export function fallbackTree<Item extends Link>(byId: ReadonlyMap<number, Item>): TreeNode<Item>[] {
  const items = [...byId.values()].toSorted((a, b) => a.id - b.id);
  const loops = loopsOf(byId);
  const inLoops = new Set(loops.flat());
  const roots = new Set([
    ...items.filter(({ id }) => id === STAND),
    ...loops.flatMap((loop) => loop.slice(0, 1)),
    ...items.filter(({ fallback }) => !byId.has(fallback)),
  ]);
  const children = new Map(items.map(({ id }): [number, Item[]] => [id, []]));
  for (const item of items) if (!roots.has(item)) children.get(item.fallback)?.push(item);

  // A stack, since a chain can be as long as the table.
  const waiting = [...roots].toReversed().map((item): { item: Item; parent?: number; depth: number } => ({
    item,
    depth: 0,
  }));
  const nodes: (TreeNode<Item> & { descendants: number })[] = [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    for (const item of children.get(next.item.id)?.toReversed() ?? []) {
      waiting.push({ item, parent: nodes.length, depth: next.depth + 1 });
    }
    nodes.push({ ...next, descendants: 0, isInLoop: inLoops.has(next.item) });
  }
  for (const node of nodes.toReversed()) {
    const parent = nodes[node.parent ?? -1];
    if (parent) parent.descendants += node.descendants + 1;
  }
  return nodes;
}
