import type { Reading } from '../meaning';
import type { MeaningSpec } from './notation/define-table';

export const VANILLA = '1.0.0.3980-1.12.3.6141';
export const BURNING_CRUSADE = '2.0.0.5610-2.4.3.8606';
export const WRATH = '3.0.1.8303-3.3.5.12340';
export const VANILLA_TO_WRATH = '1.0.0.3980-3.3.5.12340';

/** DB2 files from before layouts are known by their hash. They are matched by their field count. */
export const EARLY_LEGION = '7.0.3.21846-7.2.5.24742';

/** A reading that is known for 1.x to 3.x only, and so must not be pinned on other builds' files. */
export function untilWrath(about: string, reading: Reading): MeaningSpec[] {
  return [{ builds: VANILLA_TO_WRATH, about, reading }, { about }];
}
