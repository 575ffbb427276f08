import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import type { MatrixLayout } from '../../../worker/contract';
import { failureOf } from '../../client/worker-client';
import { IconButton } from '../../controls/icon-button';
import { showMessage } from '../../controls/messages';
import { useResize } from '../../controls/use-resize';
import { shortcutKey } from '../../controls/use-shortcut';
import { setParams, useRouter } from '../../routing/router';
import { ReactionBadge } from '../parts/reaction-badge';
import { cameraText, focusedOn, parseCamera, revealing, WHOLE, type Cell, type Viewport } from './camera';
import { listenToPointer, movedCursor, type Hover } from './matrix-input';
import { cellOfPair, pairAt, swapPair } from './matrix-params';
import { lineText, useSurroundings } from './matrix-text';
import { MatrixTwin } from './matrix-twin';
import { usePalette } from './palette';
import { Stage } from './stage';

const GAP = 14;
// Wide enough that the next cell under a moving pointer is usually known already.
const REACH = 12;

interface HoverCardProps {
  readonly layout: MatrixLayout;
  readonly hover: Hover;
  readonly viewport: Viewport;
}

function HoverCard({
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

interface MatrixCanvasProps {
  /** Has at least one cell. */
  readonly layout: MatrixLayout;
  readonly cursor: Cell | undefined;
  readonly isStale: boolean;
  readonly onPainted: (layout: MatrixLayout) => void;
}

const ZOOM_STEP = 2;

export function MatrixCanvas({ layout, cursor, isStale, onPainted }: MatrixCanvasProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage>(undefined);
  const placedFor = useRef(layout);
  const [hover, setHover] = useState<Hover & { viewport: Viewport }>();
  const palette = usePalette();
  const arrival = useRouter((state) => state.arrival);
  const helpId = useId();

  function choose(cell: Cell, mode: 'push' | 'replace'): void {
    setParams({ ...pairAt(layout, cell), view: cameraText(stage.current?.camera ?? WHOLE) }, mode);
  }
  const onChoose = useEffectEvent((cell: Cell) => choose(cell, 'push'));
  const onFirstPaint = useEffectEvent(onPainted);
  useResize(canvas, () => stage.current?.resize());

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const created: Stage = new Stage(canvas.current, {
      onRest: (camera) => setParams({ view: cameraText(camera) }),
      onShift: () => onHover(undefined),
      onPainted: (painted) => onFirstPaint(painted),
      onFailure: (error) => showMessage({ severity: 'error', text: failureOf(error).message }),
    });
    const listening = new AbortController();
    function onHover(next: Hover | undefined): void {
      created.mark({ hover: next?.cell });
      setHover(next && { ...next, viewport: created.viewport });
    }
    listenToPointer(
      canvas.current,
      created,
      { onHover, onChoose: (cell) => onChoose(cell) },
      listening.signal,
    );
    stage.current = created;
    return () => {
      listening.abort();
      created.dispose();
    };
  }, []);

  useLayoutEffect(() => stage.current?.show(layout, palette), [layout, palette]);
  useLayoutEffect(() => stage.current?.mark({ cursor, isStale }), [cursor, isStale]);
  useLayoutEffect(() => {
    if (!stage.current) return;
    const { view, a, b } = useRouter.getState().route.params;
    const cell = cellOfPair(layout, a, b);
    const { viewport } = stage.current;
    const camera = parseCamera(view) ?? (cell ? focusedOn(cell, viewport) : WHOLE);
    // An edit can move the chosen templates in the order, and the camera goes with them.
    const isEdit =
      placedFor.current !== layout && JSON.stringify(placedFor.current.spec) === JSON.stringify(layout.spec);
    placedFor.current = layout;
    stage.current.place(isEdit && cell ? revealing(camera, viewport, cell) : camera);
  }, [layout, arrival]);

  function onKeyDown(event: KeyboardEvent): void {
    const shown = stage.current;
    if (!shown || event.altKey) return;
    const commands: Readonly<Record<string, () => void>> = {
      '+': () => shown.glide(ZOOM_STEP),
      '=': () => shown.glide(ZOOM_STEP),
      '-': () => shown.glide(1 / ZOOM_STEP),
      '0': () => shown.move(WHOLE),
      Enter: () => cursor && shown.move(focusedOn(cursor, shown.viewport)),
      Escape: () => setParams({ a: undefined, b: undefined, view: cameraText(shown.camera) }),
      x: swapPair,
    };
    const command = event.ctrlKey || event.metaKey ? undefined : commands[shortcutKey(event)];
    const next = movedCursor(event, cursor, shown.frame);
    if (next) {
      shown.move(revealing(shown.camera, shown.viewport, next));
      choose(next, 'replace');
    }
    command?.();
    if (next ?? command) event.preventDefault();
  }

  return (
    <div className="matrix-stage">
      <canvas
        ref={canvas}
        // oxlint-disable-next-line jsx-a11y/no-interactive-element-to-noninteractive-role -- Screen readers pass the arrow keys on to this role.
        role="application"
        aria-label="Faction matrix"
        aria-describedby={helpId}
        tabIndex={0}
        onKeyDown={onKeyDown}
      />
      <div className="matrix-corner">
        <div>
          <IconButton icon={ZoomIn} label="Zoom in" onClick={() => stage.current?.glide(ZOOM_STEP)} />
          <IconButton icon={ZoomOut} label="Zoom out" onClick={() => stage.current?.glide(1 / ZOOM_STEP)} />
          <IconButton
            icon={Maximize}
            label="Show the whole matrix"
            onClick={() => stage.current?.move(WHOLE)}
          />
        </div>
        <p id={helpId} className="dim small">
          Row reacts to column.
          <br />
          {layout.spec.byFaction ? 'Faction IDs.' : 'Template IDs.'}
          <span className="visually-hidden"> The arrow keys choose a cell, and plus and minus zoom.</span>
        </p>
      </div>
      {hover && <HoverCard layout={layout} hover={hover} viewport={hover.viewport} />}
      <MatrixTwin layout={layout} cursor={cursor} />
    </div>
  );
}
