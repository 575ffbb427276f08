import type { ReactElement } from 'react';
import type { MatrixLayout } from '../../../worker/factions/matrix-methods';
import { ReactionBadge } from '../parts/reaction-badge';
import type { Viewport } from './camera';
import { lineText, useSurroundings } from './cell-text';
import type { Hover } from './pointer-input';

const GAP = 14;
// Wide enough that the next cell under a moving pointer is usually known already.
const REACH = 12;

interface HoverCardProps {
  readonly layout: MatrixLayout;
  readonly hover: Hover;
  readonly viewport: Viewport;
}

export function HoverCard({
  layout,
  hover: { cell, at },
  viewport: { width, height },
}: HoverCardProps): ReactElement {
  const kind = useSurroundings(layout, cell, REACH)?.kindAt(cell);
  const place = {
    ...(at.x < width * 0.55 ? { left: at.x + GAP } : { right: width - at.x + GAP }),
    ...(at.y < height * 0.75 ? { top: at.y + GAP } : { bottom: height - at.y + GAP }),
  };
  return (
    <div role="tooltip" className="tooltip matrix-hover" style={place}>
      <div>{lineText(layout, layout.rows, cell.row)}</div>
      <div className="inline-group muted">
        {kind?.emphasis === 'blank' ? (
          'is unchanged'
        ) : (
          <>is {kind && <ReactionBadge reaction={kind.reaction} />}</>
        )}{' '}
        {kind?.before && `(was ${kind.before}) `}toward
      </div>
      <div>{lineText(layout, layout.columns, cell.column)}</div>
    </div>
  );
}
