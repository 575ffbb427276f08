import type { LayoutField } from './layout';
import type { RowLabel } from './meaning';

const PATH_NAME = /path|file|model|texture/i;
/** From the best name for a row to the worst. */
const PREFERRED_NAMES: readonly RegExp[] = [
  /^name_lang$/i,
  /^name$/i,
  /^(title|display(name)?)(_lang)?$/i,
  /name\w*_lang$/i,
  /name$/i,
  /_lang$/i,
  PATH_NAME,
  /./,
];
// Further ones are fallbacks for rows whose first text is empty.
const MAX_TEMPLATES = 3;

/** Names rows by the text columns that sound most like a name. */
export function defaultLabel(fields: readonly LayoutField[]): RowLabel {
  const texts = fields
    .filter(({ type }) => type === 'string' || type === 'locstring')
    .map(({ name }) => name);
  const ranked = new Set(PREFERRED_NAMES.flatMap((pattern) => texts.filter((name) => pattern.test(name))));
  return [...ranked]
    .slice(0, MAX_TEMPLATES)
    .map((name) => (PATH_NAME.test(name) ? `{${name}:file}` : `{${name}}`));
}
