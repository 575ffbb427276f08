import { shorten } from '../../common/wording';
import type { Badge, CellValue } from '../../worker/contract';
import { mayHaveIcon } from '../pictures/icon';

export const CELL_PADDING = 17;
const BADGE_CHARACTERS = 100;
const BADGE_GAP = 4;
const BADGE_PADDING = 12 + BADGE_GAP;
const SWATCH_WIDTH = 20;
const ICON_WIDTH = 22;
const FONTS = { cell: '13px', header: '600 13px', badge: '12px' } as const;

type Font = keyof typeof FONTS;

const rulers = new Map<Font, (character: string) => number>();

function createRuler(font: Font): (character: string) => number {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (context) context.font = `${FONTS[font]} ${getComputedStyle(document.body).fontFamily}`;
  const widths = new Map<string, number>();
  const measure = (character: string): number => context?.measureText(character).width ?? 0;
  // The page's figures are tabular, which a canvas cannot do. A font's figure space has their width.
  const figure = Math.max(measure('0'), measure('\u2007'));
  return (character) => {
    const width = widths.get(character) ?? (/\d/.test(character) ? figure : measure(character));
    widths.set(character, width);
    return width;
  };
}

/** The sum of its characters' widths. Kerning is left out: shaping each text whole is far slower. */
export function textWidth(text: string, font: Font = 'cell'): number {
  const ruler = rulers.get(font) ?? createRuler(font);
  rulers.set(font, ruler);
  let width = 0;
  for (const character of text) width += ruler(character);
  return Math.ceil(width);
}

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => at + 32));

let isDrawnAsMeasured: boolean | undefined;

/** A browser's least font size, or a reader's own styles, can make text wider than a canvas has it. */
function drawsAsMeasured(): boolean {
  if (isDrawnAsMeasured !== undefined) return isDrawnAsMeasured;
  const probe = Object.assign(document.createElement('span'), { className: 'badge', textContent: ASCII });
  probe.style.position = 'fixed';
  isDrawnAsMeasured = document.body.appendChild(probe).offsetWidth <= badgeWidth(ASCII) * 1.01;
  probe.remove();
  return isDrawnAsMeasured;
}

/** Learns the widths of ASCII in each font. */
export function measureAhead(): void {
  for (const font of Object.keys(FONTS) as Font[]) textWidth(ASCII, font);
  drawsAsMeasured();
}

export function badgeText(badge: Badge): string {
  return shorten(badge.flag?.name ?? badge.hex, BADGE_CHARACTERS);
}

function badgeWidth(text: string): number {
  return textWidth(text, 'badge') + BADGE_PADDING;
}

/** How many badges fit in a width, with room for the `+3` that stands for the rest. At least one. */
export function fittingBadges(badges: readonly Badge[], width: number): number {
  let used = 0;
  for (const [position, badge] of badges.entries()) {
    used += badgeWidth(badgeText(badge));
    if (used - BADGE_GAP > badgeRoom(width, badges.length - position - 1)) return Math.max(1, position);
  }
  return badges.length;
}

/** The widest that a badge may be and still leave room for the `+3` of those left out. */
export function badgeRoom(width: number, leftOut: number): number {
  return width - BADGE_GAP - (leftOut > 0 ? badgeWidth(`+${leftOut}`) : 0);
}

const MEASURED_CHARACTERS = 100;

function wordsWidth(value: CellValue): number {
  switch (value.kind) {
    case 'flags':
      if (value.isAll && value.badges.length === 0) return textWidth('All  0');
      return (value.summary ?? value.badges).reduce((sum, badge) => sum + badgeWidth(badgeText(badge)), 0);
    case 'key':
    case 'unit':
      return textWidth(`${value.label.slice(0, MEASURED_CHARACTERS)}  ${value.stored}`);
    case 'enum':
      return textWidth(`${shorten(value.term?.name ?? '', MEASURED_CHARACTERS)}  ${value.stored}`);
    case 'color':
      return SWATCH_WIDTH + textWidth(`#${value.rgb}0`);
    case 'bad-text':
    case 'broken-key':
      return textWidth(`bad offset ${value.stored}`);
    default:
      return textWidth(value.stored.slice(0, MEASURED_CHARACTERS));
  }
}

/** The width that shows a cell whole. */
export function contentWidth(value: CellValue): number {
  const of = value.kind === 'key' ? value.link : 'isPicture' in value && { path: value.stored };
  return wordsWidth(value) + (of && mayHaveIcon(of) ? ICON_WIDTH : 0);
}

/** Whether a cell is sure to need no ellipsis. Badges that do not fit are left out, all but the first. */
export function fitsIn(value: CellValue, width: number): boolean {
  if (!drawsAsMeasured()) return false;
  const badges = value.kind === 'flags' && !value.isAll ? (value.summary ?? value.badges) : [];
  if (badges[0]) return badgeWidth(badgeText(badges[0])) - BADGE_GAP <= badgeRoom(width, badges.length - 1);
  const name = 'label' in value ? value.label : value.kind === 'enum' ? value.term?.name : value.stored;
  return (name?.length ?? 0) < MEASURED_CHARACTERS && contentWidth(value) <= width;
}
