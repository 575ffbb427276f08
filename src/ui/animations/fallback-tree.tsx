import { ChevronDown, ChevronRight, Repeat2 } from 'lucide-react';
import { memo, useEffect, useMemo, type KeyboardEvent, type ReactElement, type Ref } from 'react';
import { formatCount, joinPresent } from '../../common/wording';
import { setParams } from '../routing/router';
import { AnimationName, nameOf } from './animation-link';
import { moveFor, type AnimationNode, type TreeRow } from './tree-rows';

interface TreeItemProps extends TreeRow {
  readonly isSelected: boolean;
  /** For a member of a loop: the name of what it falls back to. */
  readonly loopsTo?: string;
  readonly onChoose: (id: number) => void;
  readonly onToggle: (id: number) => void;
}

const INDENT_PX = 20;
// Deeper than any stock chain. Past it, the name would leave the pane.
const MAX_INDENT = 12;

function itemId(id: number): string {
  return `animation-${id}`;
}

const TreeItem = memo(function TreeItem(props: TreeItemProps): ReactElement {
  const { node, isOpen, isMatch, place, siblings, isSelected, loopsTo, onChoose, onToggle } = props;
  const { item, depth, descendants, isInLoop } = node;
  const isCutOff = depth === 0 && item.id !== 0 && !isInLoop;
  return (
    <div
      id={itemId(item.id)}
      role="treeitem"
      className={joinPresent(' ', 'tree-item', !isMatch && 'dim')}
      aria-level={depth + 1}
      aria-posinset={place}
      aria-setsize={siblings}
      aria-expanded={isOpen}
      aria-selected={isSelected}
      onClick={() => onChoose(item.id)}
    >
      <span className="tree-guides" style={{ width: Math.min(depth, MAX_INDENT) * INDENT_PX }} />
      <span className="tree-toggle" aria-hidden onClick={() => isOpen !== undefined && onToggle(item.id)}>
        {isOpen !== undefined && (isOpen ? <ChevronDown /> : <ChevronRight />)}
      </span>
      <AnimationName animation={item} />{' '}
      {isInLoop && (
        <span className="tag warning">
          <Repeat2 /> loop: falls back to {loopsTo}
        </span>
      )}
      {isCutOff && <span className="tag warning">falls back to {item.fallback}, which has no row</span>}{' '}
      {item.playback.length > 0 && <span className="tag truncate">fallback {item.playback.join(', ')}</span>}
      {descendants > 0 && (
        <span className="tree-count dim small" aria-hidden>
          {formatCount(descendants)} under it
        </span>
      )}
    </div>
  );
});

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
