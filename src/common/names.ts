/** Letters and signs that Unicode does not take apart, and that keyboards lack. */
const SPELLED_AS: Readonly<Record<string, string>> = {
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  ς: 'σ',
  '’': "'",
  '–': '-',
  '—': '-',
};
const SPECIAL = new RegExp(`[\\p{M}${Object.keys(SPELLED_AS).join('')}]`, 'gu');

/** The form in which pickers and searches for a name compare: without case, accents or width. */
export function foldName(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(SPECIAL, (character) => SPELLED_AS[character] ?? '');
}

/** Whether a name contains what was typed into a search box. */
export function nameContains(name: string, typed: string): boolean {
  return foldName(name).includes(foldName(typed).trim());
}

/** A server's tables have a name space of their own. */
export const SERVER_PREFIX = 'world.';

export function isServerName(table: string): boolean {
  return table.toLowerCase().startsWith(SERVER_PREFIX);
}
