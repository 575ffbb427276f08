/** A stretch of text. `rgb` is six hex digits. */
export interface TextRun {
  readonly text: string;
  readonly rgb?: string;
}

const CODE =
  /\|(?:c[\da-f]{2}(?<rgb>[\da-f]{6})|(?<single>[rnh|])|T[^|]*\|t|4(?<plural>[^|;:]*:[^|;]*);|1(?<first>[^|;]*);[^|;]*;|2 |3-\d+\((?<word>[^|)]*)\))/gi;
const LINK_START = /\|H[^|]*\|h/g;
const SINGLE: Readonly<Record<string, string>> = { n: '\n', '|': '|' };

/** Of two forms, the first is for 1. Three are Russian's: ending in 1; in 2 to 4; the rest, and 11 to 14. */
export function pluralForm(forms: readonly string[], count: number | undefined): string {
  if (count === undefined || !Number.isInteger(count)) return forms[1] ?? '';
  if (forms.length < 3) return forms[count === 1 ? 0 : 1] ?? '';
  const last = Math.floor(count / 10) % 10 === 1 ? 0 : count % 10;
  return forms[last === 1 ? 0 : last >= 2 && last <= 4 ? 1 : 2] ?? '';
}

/** The last number that is printed in these runs. */
export function lastNumber(runs: readonly TextRun[]): number | undefined {
  const numbers = runs.findLast(({ text }) => /\d/.test(text))?.text.match(/\d+(?:\.\d+)?/g);
  return numbers ? Number(numbers.at(-1)) : undefined;
}

/** Carries out the game's `|` codes. A colour goes on from one run into the next, and a stray bar is text. */
export function applyEscapeCodes<Run extends TextRun>(runs: readonly Run[]): Run[] {
  const drawn: Run[] = [];
  let rgb: string | undefined;
  for (const run of runs) {
    const add = (text = ''): unknown => text && drawn.push({ ...run, text, rgb });
    const source = run.text.replaceAll(LINK_START, '').replaceAll('\r\n', '\n');
    let end = 0;
    for (const { 0: code, index, groups = {} } of source.matchAll(CODE)) {
      add(source.slice(end, index));
      end = index + code.length;
      const single = groups['single']?.toLowerCase() ?? '';
      rgb = single === 'r' ? undefined : (groups['rgb'] ?? rgb);
      const forms = groups['plural']?.split(':');
      add(
        forms ? pluralForm(forms, lastNumber(drawn)) : (SINGLE[single] ?? groups['first'] ?? groups['word']),
      );
    }
    add(source.slice(end));
  }
  return drawn;
}
