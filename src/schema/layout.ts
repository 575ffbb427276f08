import type { StoredField } from '../formats/table-file';
import type { BuildRange } from './build';

/** One named column of a layout. */
export interface LayoutField extends Omit<StoredField, 'type'> {
  readonly name: string;
  readonly type: StoredField['type'] | 'locstring';
  /** Declared with brackets, which even a single cell can be. */
  readonly isArray: boolean;
  /** Its definition marks the name as a guess. */
  readonly isUnverified?: boolean;
}

/** The columns of one table in a run of builds. */
export interface Layout {
  readonly builds: readonly BuildRange[];
  readonly hashes: readonly string[];
  readonly fields: readonly LayoutField[];
}
