import type { TableFile } from '../formats/table-file';
import { bindFields } from './bind-schema';
import { checkStrings, type StringEvidence } from './check-strings';
import { inferExtraFields } from './infer/infer-layout';
import type { LayoutField } from './layout';
import type { RankedLayout } from './match-layout';
import { unlessRefused } from './unless-refused';

export interface ChosenLayout extends RankedLayout {
  readonly strings: StringEvidence;
}

function tryLayout(file: TableFile, layout: RankedLayout): ChosenLayout {
  const fields: LayoutField[] = [...layout.fields, ...inferExtraFields(file, layout)];
  const readers = bindFields(file, fields, layout.localeSlots);
  return { ...layout, fields, strings: checkStrings(file, fields, readers) };
}

function isExpected({ standing, extraCells, source }: RankedLayout): boolean {
  return extraCells === 0 && (standing === 'chosen' || standing === 'folder' || source === 'dropped');
}

/**
 * The first layout that the file's strings support. Failing that, one that is expected of the file is kept,
 * for the caller to call out; any other fitted by chance.
 */
export function chooseLayout(file: TableFile, ranked: readonly RankedLayout[]): ChosenLayout | undefined {
  let fallback: ChosenLayout | undefined;
  for (const layout of ranked) {
    const tried = unlessRefused(() => tryLayout(file, layout));
    if (!tried) continue;
    const { strayFields, ignoresText, checked, stray } = tried.strings;
    const isOrdered = tried.extraCells === 0 && (tried.source === 'dropped' || tried.standing === 'chosen');
    if (isOrdered || (file.header.matchBy === 'layout-hash' && tried.hashes.length > 0)) return tried;
    const isSupported = strayFields.length === 0 && !ignoresText;
    const isProven = checked > 0 && stray === 0 && tried.extraCells === 0;
    if (fallback ? isProven : isSupported) return tried;
    if (isExpected(tried)) fallback ??= tried;
  }
  return fallback;
}
