import { useSyncExternalStore } from 'react';
import type { CellKind, CellReaction } from '../../../worker/contract';

export type Rgb = readonly [number, number, number];

const TOKENS = [
  'surface',
  'surface-side',
  'surface-selected',
  'badge',
  'line-strong',
  'text',
  'text-muted',
  'text-dim',
  'accent',
  'hostile',
  'friendly',
  'neutral',
  'neutral-marked',
  'mixed',
] as const;

/** The page's tokens as a canvas can use them. */
export interface Palette {
  readonly colours: Readonly<Record<(typeof TOKENS)[number], Rgb>>;
  readonly font: string;
}

const LETTERS: Readonly<Record<CellReaction, string>> = {
  hostile: 'H',
  friendly: 'F',
  neutral: 'N',
  mixed: 'M',
};

const FADED_SHARE = 0.16;
const DARK_SCHEME = '(prefers-color-scheme: dark)';
const palettes = new Map<string, Palette>();

/** `light-dark()` is resolved only where a colour is used, so an element has to wear each one. */
function readPalette(): Palette {
  const probe = document.body.appendChild(document.createElement('span'));
  const style = getComputedStyle(probe);
  const entries = TOKENS.map((token) => {
    probe.style.backgroundColor = `var(--${token})`;
    probe.style.forcedColorAdjust = 'none';
    return [token, (style.backgroundColor.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number)];
  });
  const palette = { colours: Object.fromEntries(entries) as Palette['colours'], font: style.fontFamily };
  probe.remove();
  return palette;
}

export function currentPalette(): Palette {
  const theme = `${document.documentElement.dataset['theme']} ${matchMedia(DARK_SCHEME).matches}`;
  const palette = palettes.get(theme) ?? readPalette();
  palettes.set(theme, palette);
  return palette;
}

function watchTheme(onChange: () => void): () => void {
  const scheme = matchMedia(DARK_SCHEME);
  const observer = new MutationObserver(onChange);
  scheme.addEventListener('change', onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    scheme.removeEventListener('change', onChange);
    observer.disconnect();
  };
}

export function usePalette(): Palette {
  return useSyncExternalStore(watchTheme, currentPalette);
}

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}

export function colourOf({ colours }: Palette, { reaction, emphasis }: CellKind): Rgb {
  if (emphasis === 'blank') return colours.surface;
  if (emphasis === 'marked' && reaction === 'neutral') return colours['neutral-marked'];
  if (emphasis !== 'faded') return colours[reaction];
  const faded = (channel: 0 | 1 | 2): number =>
    Math.round(colours[reaction][channel] * FADED_SHARE + colours.surface[channel] * (1 - FADED_SHARE));
  return [faded(0), faded(1), faded(2)];
}

/** Neutral is most of the matrix, and goes without its letter unless it is the point. */
export function letterOf({ reaction, emphasis }: CellKind): string {
  return reaction === 'neutral' && emphasis !== 'marked' ? '' : LETTERS[reaction];
}

/** Black or white, whichever reads on this colour. */
export function inkOn([red, green, blue]: Rgb): Rgb {
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? [0, 0, 0] : [255, 255, 255];
}
