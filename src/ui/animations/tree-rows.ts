import { useCallback, useMemo, useState } from 'react';
import { nameContains } from '../../common/names';
import type { AnimationTree } from '../../worker/contract';
import { useRouter } from '../routing/router';

export type AnimationNode = AnimationTree['nodes'][number];

/** A node that is on screen. */
export interface TreeRow {
  readonly node: AnimationNode;
  /** Undefined when there is nothing under it to show. */
  readonly isOpen?: boolean;
  /** False for a row that is shown only as the way to a match. */
  readonly isMatch: boolean;
  /** Its place among its shown siblings, from 1, and their number. */
  readonly place: number;
  readonly siblings: number;
}

/** A part of the name in any letter case, or the whole ID. */
export function matches({ item }: AnimationNode, search: string): boolean {
  return nameContains(item.name, search) || item.id === Number(search);
}

/** The positions of the nodes above this one, nearest first. */
function ancestorsOf(nodes: readonly AnimationNode[], position: number): number[] {
  const ancestors: number[] = [];
  for (let at = nodes[position]?.parent; at !== undefined; at = nodes[at]?.parent) ancestors.push(at);
  return ancestors;
}

/** The matches and the nodes that lead to them, less what lies under a closed ID. */
function shownRows(nodes: readonly AnimationNode[], search: string, closed: ReadonlySet<number>): TreeRow[] {
  const isMatch = nodes.map((node) => matches(node, search));
  const childCounts = new Map<number | undefined, number>();
  const isKept = (at: number): boolean => Boolean(isMatch[at]) || childCounts.has(at);
  for (let at = nodes.length - 1; at >= 0; at--) {
    const parent = nodes[at]?.parent;
    if (isKept(at)) childCounts.set(parent, (childCounts.get(parent) ?? 0) + 1);
  }

  const rows: TreeRow[] = [];
  const places = new Map<number | undefined, number>();
  let closedUntil = -1;
  for (const [at, node] of nodes.entries()) {
    if (at <= closedUntil || !isKept(at)) continue;
    const isOpen = childCounts.has(at) ? !closed.has(node.item.id) : undefined;
    const place = (places.get(node.parent) ?? 0) + 1;
    places.set(node.parent, place);
    rows.push({
      node,
      isOpen,
      isMatch: Boolean(isMatch[at]),
      place,
      siblings: childCounts.get(node.parent) ?? 0,
    });
    if (isOpen === false) closedUntil = at + node.descendants;
  }
  return rows;
}

export interface TreeMove {
  readonly to?: TreeRow;
  readonly toggles?: boolean;
}

const PAGE = 20;

/** What a key does on the row at `at`, which is −1 when none is chosen. Undefined for a key that is not the tree's. */
export function moveFor(key: string, rows: readonly TreeRow[], at: number): TreeMove | undefined {
  const row = rows[at];
  const steps: Record<string, number | undefined> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: PAGE,
    PageUp: -PAGE,
    Home: -Infinity,
    End: Infinity,
  };
  const step = steps[key];
  if (step !== undefined) return { to: rows[Math.max(0, Math.min(rows.length - 1, at + step))] };
  if (key === 'Enter' || key === ' ') return row ? { toggles: true } : { to: rows[0] };
  if (key === 'ArrowRight') return row?.isOpen ? { to: rows[at + 1] } : { toggles: true };
  if (key === 'ArrowLeft') {
    if (row?.isOpen) return { toggles: true };
    return { to: row && rows.slice(0, at).findLast(({ node }) => node.depth < row.node.depth) };
  }
  if (!/^\p{L}$/u.test(key)) return undefined;
  const onward = [...rows.slice(at + 1), ...rows.slice(0, at + 1)];
  return { to: onward.find(({ node }) => node.item.name.toLowerCase().startsWith(key.toLowerCase())) };
}

export interface TreeRows {
  readonly rows: readonly TreeRow[];
  readonly toggle: (id: number) => void;
  readonly openAll: () => void;
  /** The roots stay open. */
  readonly closeAll: () => void;
}

const NONE: ReadonlySet<number> = new Set();

/** The tree starts open. A new search opens it again, and a link opens the way to its animation. */
export function useTreeRows(
  nodes: readonly AnimationNode[],
  search: string,
  chosenId: number | undefined,
): TreeRows {
  const arrival = useRouter((state) => state.arrival);
  const [closed, setClosed] = useState(NONE);
  const [seen, setSeen] = useState({ search, arrival });
  if (seen.search !== search || seen.arrival !== arrival) {
    const position = nodes.findIndex(({ item }) => item.id === chosenId);
    const way = new Set(ancestorsOf(nodes, position).map((at) => nodes[at]?.item.id));
    setClosed(seen.search === search ? new Set([...closed].filter((id) => !way.has(id))) : NONE);
    setSeen({ search, arrival });
  }

  return {
    rows: useMemo(() => shownRows(nodes, search, closed), [nodes, search, closed]),
    toggle: useCallback((id) => {
      setClosed(
        (before) => new Set(before.has(id) ? [...before].filter((other) => other !== id) : [...before, id]),
      );
    }, []),
    openAll: () => setClosed(NONE),
    closeAll: () => setClosed(new Set(nodes.filter(({ depth }) => depth > 0).map(({ item }) => item.id))),
  };
}
