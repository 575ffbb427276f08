import { ChevronDown, ChevronRight, Repeat2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { formatCount, joinPresent } from '../controls/format';
import { AnimationName } from './animation-link';
import type { TreeRow } from './tree-rows';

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

export function itemId(id: number): string {
  return `animation-${id}`;
}

export const TreeItem = memo(function TreeItem(props: TreeItemProps): ReactElement {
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
