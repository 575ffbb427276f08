import { LRUCache } from 'lru-cache';
import { clamp } from '../../../common/numbers';
import type { AxisLabels } from '../../../worker/contract';
import { LETTERED_CELL, pixelOf, rangeInView, type Span } from './camera';
import type { Context } from './cell-painter';
import { css, type Palette } from './palette';

const FONT_SIZE = 11;
const LINE_HEIGHT = 12;
// Where not every line can have its label, some stand for the rest, at least this far apart.
const SAMPLE_SPACING = 18;
const BAND_THICKNESS = 18;
const DIGIT_WIDTH = 7;
const GAP = 6;
const KEPT_TEXTS = 4000;

function fontSizeFor({ cell }: Span): number {
  return cell >= LETTERED_CELL ? Math.min(FONT_SIZE, cell) : FONT_SIZE;
}

/**
 * The labels of one axis. It draws in its own coordinates, in which y runs along the axis and x away from
 * the cells: to the left for rows (`outward` is −1), and upward for columns.
 */
export class AxisPainter {
  readonly #palette: Palette;
  readonly #labels: AxisLabels;
  readonly #outward: -1 | 1;
  readonly #idWidth: number;
  readonly #fitted = new LRUCache<string, string>({ max: KEPT_TEXTS });

  constructor(palette: Palette, labels: AxisLabels, axis: 'rows' | 'columns') {
    this.#palette = palette;
    this.#labels = labels;
    this.#outward = axis === 'rows' ? -1 : 1;
    this.#idWidth = labels.ids.reduce((widest, id) => Math.max(widest, id.length), 1) * DIGIT_WIDTH;
  }

  /** `gutter` is the room for the labels, and `pointed` the lines to set off, the foremost last. */
  draw(context: Context, span: Span, gutter: number, pointed: readonly number[]): void {
    const { colours, font } = this.#palette;
    context.save();
    if (this.#outward < 0) context.translate(gutter, 0);
    else context.transform(0, -1, 1, 0, 0, gutter);
    context.beginPath();
    context.rect(0, span.start, gutter * this.#outward, span.extent);
    context.clip();
    const labelsAll = span.cell >= LETTERED_CELL;
    context.font = `${fontSizeFor(span)}px ${font}`;
    context.textBaseline = 'middle';
    context.textAlign = this.#outward < 0 ? 'right' : 'left';

    const room = gutter - (this.#labels.bands.length > 0 ? BAND_THICKNESS : 0);
    const [first, end] = rangeInView(span);
    const step = labelsAll ? 1 : 2 ** Math.ceil(Math.log2(SAMPLE_SPACING / span.cell));
    const ink = css(labelsAll ? colours.text : colours['text-dim']);
    const lines = [];
    for (let line = first - (first % step) + (step >> 1); line < end; line += step) {
      const isCovered =
        !labelsAll && pointed.some((other) => Math.abs(other - line) * span.cell < LINE_HEIGHT);
      if (!isCovered) lines.push(line);
    }
    this.#drawLabels(context, span, room, lines, ink);
    for (const line of pointed.filter((index) => index >= first && index < end)) {
      const thickness = labelsAll ? span.cell : LINE_HEIGHT + 4;
      const middle = this.#middleOf(span, line);
      context.fillStyle = css(colours['surface-selected']);
      context.fillRect(0, middle - thickness / 2, room * this.#outward, thickness);
      this.#drawLabels(context, span, room, [line], css(colours.accent));
    }
    this.#drawBands(context, span, gutter);
    context.restore();
  }

  /** The label of a thin line at either end moves inward, so as not to be cut in half. */
  #middleOf(span: Span, line: number): number {
    const middle = pixelOf(span, line + 0.5);
    if (span.cell >= LETTERED_CELL) return middle;
    return clamp(middle, span.start + LINE_HEIGHT / 2, span.start + span.extent - LINE_HEIGHT / 2);
  }

  #fit(context: Context, text: string, width: number, size: number | 'band'): string {
    const key = `${size} ${width} ${text}`;
    let fitted = this.#fitted.get(key);
    if (fitted !== undefined) return fitted;
    const fullWidth = context.measureText(text).width;
    fitted = text;
    // Measuring is slow, so the search starts from the share of the text that should fit.
    if (fullWidth > width) {
      let length = Math.ceil((text.length * width) / fullWidth);
      do fitted = `${text.slice(0, --length).trimEnd()}…`;
      while (length > 0 && context.measureText(fitted).width > width);
    }
    this.#fitted.set(key, fitted);
    return fitted;
  }

  #drawLabels(context: Context, span: Span, room: number, lines: readonly number[], ink: string): void {
    const { names, ids } = this.#labels;
    const nameStart = 2 * GAP + this.#idWidth;
    context.fillStyle = ink;
    for (const line of lines) {
      const name = this.#fit(
        context,
        names[line] ?? '',
        Math.floor(room - nameStart - GAP),
        fontSizeFor(span),
      );
      context.fillText(name, nameStart * this.#outward, this.#middleOf(span, line));
    }
    context.fillStyle = css(this.#palette.colours['text-dim']);
    for (const line of lines)
      context.fillText(ids[line] ?? '', GAP * this.#outward, this.#middleOf(span, line));
  }

  #drawBands(context: Context, span: Span, gutter: number): void {
    const { colours, font } = this.#palette;
    context.font = `600 ${FONT_SIZE}px ${font}`;
    context.textAlign = 'center';
    for (const { label, start, end } of this.#labels.bands) {
      const from = Math.max(span.start, pixelOf(span, start));
      const length = Math.min(span.start + span.extent, pixelOf(span, end)) - from;
      if (length < 2) continue;
      context.save();
      context.translate((gutter - BAND_THICKNESS / 2) * this.#outward, from + length / 2);
      context.rotate((this.#outward * Math.PI) / 2);
      context.fillStyle = css(colours.badge);
      context.fillRect(1 - length / 2, -BAND_THICKNESS / 2, length - 2, BAND_THICKNESS);
      context.fillStyle = css(colours['text-muted']);
      if (length > 2 * BAND_THICKNESS)
        context.fillText(this.#fit(context, label, Math.floor(length - GAP), 'band'), 0, 0.5);
      context.restore();
    }
  }
}
