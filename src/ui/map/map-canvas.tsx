import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { WAYPOINTS } from '../../common/map-layers';
import type { RowLink } from '../../worker/contract';
import { IconButton } from '../controls/icon-button';
import { useResize } from '../controls/use-resize';
import { usePalette } from '../factions/matrix/palette';
import { cachedPicture } from '../pictures/picture-cache';
import { setParams, useRoute, useRouter } from '../routing/router';
import {
  cameraText,
  CLOSE_SCALE,
  fitted,
  hitAt,
  parseCamera,
  pointAt,
  WAYPOINT_SCALE,
  zoomed,
  type Camera,
  type Point,
  type Viewport,
} from './camera';
import { paintMap, type Drawing } from './painter';

interface MapCanvasProps extends Omit<Drawing, 'pictureOf'> {
  readonly showsPicture: boolean;
  readonly canMove: (table: string) => boolean;
  readonly onChoose: (point: Point, link: RowLink | undefined) => void;
  readonly onMove: (link: RowLink, to: Point) => void;
}

interface Drag {
  readonly grabbed: Point;
  /** The row that is dragged, where it is not the map. */
  readonly link?: RowLink;
  to?: Point;
}

const CLICK_PX = 4;
const STEP_PX = 80;
const ZOOM_STEP = 1.5;
const SETTLE_MS = 150;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 1, y: 0 },
  ArrowDown: { x: -1, y: 0 },
  ArrowLeft: { x: 0, y: 1 },
  ArrowRight: { x: 0, y: -1 },
};

/** The camera is kept out of React, so that panning renders nothing. The URL gets it once it rests. */
export function MapCanvas({
  showsPicture,
  canMove,
  onChoose,
  onMove,
  ...drawing
}: MapCanvasProps): ReactElement {
  const { scene, mark } = drawing;
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<Viewport>({ x: 0, y: 0, scale: CLOSE_SCALE, width: 1, height: 1 });
  const drag = useRef<Drag>(undefined);
  const pending = useRef<{ frame?: number; timer?: ReturnType<typeof setTimeout>; paint?: () => void }>({});
  const asked = useRoute().params['view'];
  // Every render paints, so this is all that a change of theme needs.
  usePalette();

  function repaint(): void {
    pending.current.frame ??= requestAnimationFrame(() => {
      pending.current.frame = undefined;
      pending.current.paint?.();
    });
  }

  function keepInUrl(): void {
    clearTimeout(pending.current.timer);
    pending.current.timer = undefined;
    setParams({ view: cameraText(view.current), map: String(scene.map) });
  }

  function look(camera: Camera): void {
    view.current = { ...view.current, ...camera };
    clearTimeout(pending.current.timer);
    pending.current.timer = setTimeout(keepInUrl, SETTLE_MS);
    repaint();
  }

  function settle(): void {
    if (!canvas.current) return;
    const size = { width: canvas.current.clientWidth, height: canvas.current.clientHeight };
    const isMoving = pending.current.timer !== undefined || drag.current !== undefined;
    const start = (): Camera => (mark ? { x: mark.x, y: mark.y, scale: CLOSE_SCALE } : fitted(scene, size));
    view.current = { ...(isMoving ? view.current : (parseCamera(asked) ?? start())), ...size };
    repaint();
  }

  // Back, or a jump to another place, outranks a camera that has not come to rest.
  const entry = useRouter((state) => state.entry);
  useEffect(() => {
    clearTimeout(pending.current.timer);
    pending.current.timer = undefined;
  }, [entry]);

  useResize(canvas, settle);
  useEffect(() => {
    pending.current.paint = () => {
      const context = canvas.current?.getContext('2d');
      if (!context) return;
      for (const side of ['width', 'height'] as const) {
        const pixels = Math.round(view.current[side] * devicePixelRatio);
        if (context.canvas[side] !== pixels) context.canvas[side] = pixels;
      }
      const pictureOf = showsPicture ? (path: string) => cachedPicture({ path }, repaint) : undefined;
      paintMap(context, view.current, {
        ...drawing,
        pictureOf,
        mark: (drag.current?.link && drag.current.to) ?? mark,
      });
      context.canvas.dataset['painted'] = 'true';
    };
    settle();
  });

  const under = ({ offsetX, offsetY }: globalThis.MouseEvent): Point =>
    pointAt(view.current, offsetX, offsetY);
  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    look(zoomed(view.current, 2 ** (-event.deltaY / (event.deltaMode === 0 ? 300 : 10)), under(event)));
  });
  useEffect(() => {
    const [element, waits] = [canvas.current, pending.current];
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => {
      element?.removeEventListener('wheel', listener);
      clearTimeout(waits.timer);
    };
  }, []);

  function linkAt(point: Point): RowLink | undefined {
    const hit = hitAt([...scene.plots, ...(scene.matches ? [scene.matches] : [])], point, view.current.scale);
    return hit && { table: hit.table, address: { row: hit.row } };
  }

  function choose(point: Point): void {
    keepInUrl();
    onChoose(point, linkAt(point));
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const grabbed = under(event.nativeEvent);
    const link = linkAt(grabbed);
    const isDrawn = link?.table !== WAYPOINTS || view.current.scale < WAYPOINT_SCALE;
    drag.current = { grabbed, link: link && isDrawn && canMove(link.table) ? link : undefined };
  }

  function follow({ nativeEvent }: MouseEvent): void {
    if (!drag.current) return;
    const [{ grabbed, link, to }, point, { x, y, scale }] = [drag.current, under(nativeEvent), view.current];
    if (!to && Math.hypot(point.x - grabbed.x, point.y - grabbed.y) < CLICK_PX * scale) return;
    drag.current.to = point;
    if (link) repaint();
    else look({ x: x + grabbed.x - point.x, y: y + grabbed.y - point.y, scale });
  }

  function cancel(): void {
    drag.current = undefined;
    repaint();
  }

  function release(): void {
    const { grabbed, link, to } = drag.current ?? {};
    cancel();
    if (grabbed && !to) choose(grabbed);
    else if (link && to) {
      keepInUrl();
      onMove(link, to);
    }
  }

  const zoom = (factor: number): void => look(zoomed(view.current, factor));
  const showAll = (): void => look(fitted(scene, view.current));

  function handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ x, y, scale }, arrow] = [view.current, ARROWS[event.key]];
    const step = (event.shiftKey ? CLICK_PX : STEP_PX) * scale;
    if (arrow) look({ x: x + arrow.x * step, y: y + arrow.y * step, scale });
    else if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP);
    else if (event.key === '-') zoom(1 / ZOOM_STEP);
    else if (event.key === '0') showAll();
    else if (event.key === 'Enter') choose({ x, y });
    else if (event.key === 'Escape') cancel();
    else return;
    event.preventDefault();
  }

  return (
    <div className="map-stage">
      <canvas
        ref={canvas}
        // oxlint-disable-next-line jsx-a11y/no-interactive-element-to-noninteractive-role -- it takes the arrow keys itself
        role="application"
        tabIndex={0}
        aria-label="Map. Arrows pan, plus and minus zoom, and Enter chooses what is in the middle."
        onPointerDown={press}
        onPointerMove={follow}
        onPointerUp={release}
        onPointerCancel={cancel}
        onKeyDown={handleKey}
      />
      <div className="map-zoom">
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Show the whole map" onClick={showAll} />
      </div>
    </div>
  );
}
