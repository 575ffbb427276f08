import { loopsOf, STAND, type Link } from './fallbacks';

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
