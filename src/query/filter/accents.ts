/** Finds a text that was typed without its accents, or with the wrong ones. */
import { foldName } from '../../common/names';
import type { Task } from '../../common/task';
import type { Table } from '../table';
import { foldText } from './match-text';
import { escapeRegex } from './syntax';

/** Latin and Cyrillic letters with accents, and typographic signs, by their plain spelling. */
const ACCENTED = new Map<string, string>();
for (const [first, last] of [
  [0xa0, 0x17f],
  [0x400, 0x45f],
  [0x2013, 0x2019],
] as const) {
  for (let code = first; code <= last; code++) {
    const character = String.fromCharCode(code);
    const plain = foldName(character);
    if (plain !== character.toLowerCase()) ACCENTED.set(plain, (ACCENTED.get(plain) ?? '') + character);
  }
}

/** Matches the text with any accents and any white space. */
function withAnyAccents(text: string): RegExp {
  const one = (plain: string): string => {
    if (plain === ' ') return String.raw`\s+`;
    return ACCENTED.has(plain) ? `[${ACCENTED.get(plain)}${plain}]` : escapeRegex(plain);
  };
  const source = foldName(text)
    .replace(/\s+/g, ' ')
    .replace(/oe|ae|ss|./gsu, (plain) =>
      /^\w\w$/.test(plain) ? `(?:${Array.from(plain, one).join('')}|[${ACCENTED.get(plain)}])` : one(plain),
    );
  return new RegExp(source, 'giu');
}

export const MAX_SPELLINGS = 4;
const CHUNK_BYTES = 1 << 18;

/** The other ways in which these tables spell a text. */
export async function spellingsIn(tables: Iterable<Table>, text: string, task: Task): Promise<string[]> {
  const pattern = withAnyAccents(text);
  const found = new Set<string>();
  for (const { text: block } of tables) {
    const { bytes } = block;
    for (let from = 0, to = 0; from < bytes.length && found.size <= MAX_SPELLINGS; from = to) {
      await task.checkpoint(0);
      to = bytes.indexOf(0, from + CHUNK_BYTES) + 1 || bytes.length;
      for (const [spelling] of block.decode(bytes.subarray(from, to)).matchAll(pattern))
        found.add(foldText(spelling));
    }
  }
  found.delete(foldText(text));
  return [...found].slice(0, MAX_SPELLINGS);
}
