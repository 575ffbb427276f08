import type { ColumnMeaning, Reading } from '../meaning';
import type { MeaningSpec } from './notation/define-table';
import { enumOf, flags, type Terms } from './notation/readings';

export const VANILLA = '1.0.0.3980-1.12.3.6141';
export const BURNING_CRUSADE = '2.0.0.5610-2.4.3.8606';
export const WRATH = '3.0.1.8303-3.3.5.12340';
export const VANILLA_TO_WRATH = '1.0.0.3980-3.3.5.12340';

/** DB2 files from before layouts are known by their hash. They are matched by their field count. */
export const EARLY_LEGION = '7.0.3.21846-7.2.5.24742';

export type Era = 'vanilla' | 'burningCrusade' | 'wrath';
export type EraTerms = Readonly<Record<Era, Terms>>;

/** Names that each expansion adds to, or overwrites. */
export function growing(vanilla: Terms, burningCrusade: Terms, wrath: Terms): EraTerms {
  return {
    vanilla,
    burningCrusade: { ...vanilla, ...burningCrusade },
    wrath: { ...vanilla, ...burningCrusade, ...wrath },
  };
}

/** A meaning for each of 1.x, 2.x and 3.x. Other builds number things their own way, and get only the description. */
export function byEra(
  about: string,
  meaningIn: (era: Era) => Pick<ColumnMeaning, 'cases' | 'reading'>,
): MeaningSpec[] {
  return [
    { builds: VANILLA, about, ...meaningIn('vanilla') },
    { builds: BURNING_CRUSADE, about, ...meaningIn('burningCrusade') },
    { builds: WRATH, about, ...meaningIn('wrath') },
    { about },
  ];
}

export function flagsByEra(about: string, terms: EraTerms): MeaningSpec[] {
  return byEra(about, (era) => ({ reading: flags(terms[era]) }));
}

export function enumByEra(about: string, terms: EraTerms): MeaningSpec[] {
  return byEra(about, (era) => ({ reading: enumOf(terms[era]) }));
}

/** A reading that is the same from 1.x to 3.x, and must not be pinned on other builds' files. */
export function untilWrath(about: string, reading: Reading): MeaningSpec[] {
  return [{ builds: VANILLA_TO_WRATH, about, reading }, { about }];
}
