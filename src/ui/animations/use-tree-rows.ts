import { useCallback, useMemo, useState } from 'react';
import { useRouter } from '../routing/router';
import { ancestorsOf, shownRows, type AnimationNode, type TreeRow } from './tree-rows';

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
