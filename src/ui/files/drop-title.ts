import type { Drop } from '../../worker/workspace/input';

const NAMES_SHOWN = 3;

/** What the user dropped, by its first few names. */
export function dropTitle({ files, isSample }: Drop): string {
  if (isSample) return 'Sample data';
  const names = [...new Set(files.map(({ path }) => path.split('/')[0]))];
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(', ') + (rest > 0 ? ` and ${rest} more` : '') || 'An empty folder';
}
