import type { MatrixLayout } from '../../../worker/contract';
import {
  centreOf,
  frameOf,
  WHOLE,
  zoomed,
  type Camera,
  type Cell,
  type Frame,
  type Viewport,
} from './camera';
import { MatrixPainter } from './matrix-painter';
import type { Palette } from './palette';
import { TileCache } from './tiles';

export interface StageEvents {
  /** The camera has come to rest after the user moved it. */
  readonly onRest: (camera: Camera) => void;
  /** Other cells now lie under the pointer. */
  readonly onShift: () => void;
  readonly onPainted: (layout: MatrixLayout) => void;
  readonly onFailure: (error: unknown) => void;
}

interface Showing {
  readonly layout: MatrixLayout;
  readonly tiles: TileCache;
  readonly painter: MatrixPainter;
  readonly loading: AbortController;
  isLoading: boolean;
  wasPainted: boolean;
}

const REST_MS = 150;
const GLIDE_MS = 160;

/** The canvas and its camera. Panning and zooming happen here, without a render of React. */
export class Stage {
  readonly #canvas: HTMLCanvasElement;
  readonly #events: StageEvents;
  #showing: Showing | undefined;
  #size: { width: number; height: number };
  #camera: Camera = WHOLE;
  #marks: { cursor?: Cell; hover?: Cell; isStale?: boolean } = {};
  #glide: { factor: number; startedAt: number; from: Camera } | undefined;
  #isDrawDue = false;
  #restTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(canvas: HTMLCanvasElement, events: StageEvents) {
    this.#canvas = canvas;
    this.#events = events;
    this.#size = { width: canvas.clientWidth, height: canvas.clientHeight };
  }

  get camera(): Camera {
    return this.#camera;
  }

  get viewport(): Viewport {
    const { rows, columns } = this.#showing?.layout ?? {};
    const counts = { rowCount: rows?.ids.length ?? 1, columnCount: columns?.ids.length ?? 1 };
    return { ...this.#size, ...counts, pixelRatio: devicePixelRatio };
  }

  get frame(): Frame {
    return frameOf(this.#camera, this.viewport);
  }

  show(layout: MatrixLayout, palette: Palette): void {
    this.#showing?.loading.abort();
    this.#showing = {
      layout,
      tiles: new TileCache(layout, palette),
      painter: new MatrixPainter(layout, palette),
      loading: new AbortController(),
      isLoading: false,
      wasPainted: false,
    };
    this.#canvas.dataset['painted'] = 'false';
    this.#requestDraw();
  }

  /** `isStale` while another matrix is on its way. */
  mark(marks: { cursor?: Cell; hover?: Cell; isStale?: boolean }): void {
    this.#marks = { ...this.#marks, ...marks };
    if (marks.isStale) this.#canvas.dataset['painted'] = 'false';
    this.#requestDraw();
  }

  /** Puts the camera where the URL says. */
  place(camera: Camera): void {
    clearTimeout(this.#restTimer);
    this.#glide = undefined;
    this.#camera = camera;
    this.#events.onShift();
    this.#draw();
  }

  /** Moves the camera for the user. */
  move(camera: Camera): void {
    this.#glide = undefined;
    this.#setCamera(camera);
    this.#requestDraw();
  }

  /** Zooms over a few frames, about the chosen cell or the middle. */
  glide(factor: number): void {
    const from = this.#glide?.from ?? this.#camera;
    const startedAt = matchMedia('(prefers-reduced-motion: reduce)').matches ? -Infinity : performance.now();
    // A press during a glide adds to it, so that no press is lost.
    this.#glide = {
      factor: factor * (this.#glide?.factor ?? 1),
      startedAt: this.#glide?.startedAt ?? startedAt,
      from,
    };
    this.#requestDraw();
  }

  resize(): void {
    this.#size = { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight };
    this.#draw();
  }

  dispose(): void {
    this.#showing?.loading.abort();
    this.#showing = undefined;
    clearTimeout(this.#restTimer);
  }

  #setCamera(camera: Camera): void {
    this.#camera = camera;
    this.#events.onShift();
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#events.onRest(this.#camera), REST_MS);
  }

  #requestDraw(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.#isDrawDue = false;
      this.#advanceGlide();
      this.#draw();
    });
  }

  #advanceGlide(): void {
    if (!this.#glide) return;
    const { factor, startedAt, from } = this.#glide;
    const share = Math.min(1, (performance.now() - startedAt) / GLIDE_MS);
    const anchor = centreOf(frameOf(from, this.viewport), this.#marks.cursor);
    this.#setCamera(zoomed(from, this.viewport, factor ** (1 - (1 - share) ** 2), anchor));
    if (share < 1) this.#requestDraw();
    else this.#glide = undefined;
  }

  /** One request at a time: when it is answered, the next draw asks for what is missing by then. */
  async #load(showing: Showing, frame: Frame): Promise<void> {
    showing.isLoading = true;
    try {
      await showing.tiles.load(frame, showing.loading.signal);
      showing.isLoading = false;
      if (showing.wasPainted) this.#requestDraw();
      else this.#draw();
    } catch (error) {
      if (!showing.loading.signal.aborted) this.#events.onFailure(error);
    }
  }

  #draw(): void {
    const showing = this.#showing;
    const context = this.#canvas.getContext('2d');
    if (!showing || !context) return;
    const { frame, viewport } = this;
    const { tiles, isComplete } = showing.tiles.read(frame);
    if (!isComplete && !showing.isLoading) void this.#load(showing, frame);
    const painted = String(isComplete && !this.#marks.isStale);
    if (this.#canvas.dataset['painted'] !== painted) this.#canvas.dataset['painted'] = painted;
    // The last picture stays until the next has cells to show, so that nothing blinks.
    if (tiles.length === 0 && !showing.wasPainted) return;

    const { pixelRatio } = viewport;
    const [width, height] = [
      Math.round(viewport.width * pixelRatio),
      Math.round(viewport.height * pixelRatio),
    ];
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    showing.painter.draw(context, { ...this.#marks, frame, pixelRatio, tiles });
    if (!showing.wasPainted) this.#events.onPainted(showing.layout);
    showing.wasPainted = true;
  }
}
