import { useEffect, useMemo, type KeyboardEvent, type ReactElement, type Ref } from 'react';
import { setParams } from '../routing/router';
import { nameOf } from './animation-link';
import { itemId, TreeItem } from './tree-item';
import { moveFor, type AnimationNode, type TreeRow } from './tree-rows';

interface FallbackTreeProps {
  readonly ref: Ref<HTMLDivElement>;
  readonly nodes: readonly AnimationNode[];
  readonly rows: readonly TreeRow[];
  readonly chosenId: number | undefined;
  readonly onToggle: (id: number) => void;
}

export function choose(id: number, mode: 'push' | 'replace' = 'push'): void {
  setParams({ id: String(id) }, mode);
}

/** One tab stop. The selection follows the arrow keys, and is the URL's `id`. */
export function FallbackTree({ ref, nodes, rows, chosenId, onToggle }: FallbackTreeProps): ReactElement {
  const at = rows.findIndex(({ node }) => node.item.id === chosenId);
  const chosen = rows[at];
  const activeId = chosen && itemId(chosen.node.item.id);
  const loopNames = useMemo(
    () => new Map(nodes.filter(({ isInLoop }) => isInLoop).map(({ item }) => [item.id, nameOf(item)])),
    [nodes],
  );

  useEffect(() => {
    if (activeId) document.querySelector(`#${activeId}`)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, at]);

  function onKeyDown(event: KeyboardEvent): void {
    const move = event.ctrlKey || event.metaKey || event.altKey ? undefined : moveFor(event.key, rows, at);
    if (!move) return;
    event.preventDefault();
    if (move.to) choose(move.to.node.item.id, 'replace');
    else if (move.toggles && chosen?.isOpen !== undefined) onToggle(chosen.node.item.id);
  }

  return (
    <div
      ref={ref}
      role="tree"
      className="tree"
      aria-label="Fallbacks"
      aria-activedescendant={activeId}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {rows.map((row) => (
        <TreeItem
          key={row.node.item.id}
          {...row}
          isSelected={row === chosen}
          loopsTo={loopNames.get(row.node.item.fallback)}
          onChoose={choose}
          onToggle={onToggle}
        />
      ))}
    </div>
  );
}
