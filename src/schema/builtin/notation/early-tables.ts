import type { TableDefinition } from '../../schema';
import { defineTable, type LayoutSpec, type TableSpec } from './define-table';

const LAST_BUILD = '3.3.5.12340';

/** A layout that holds from this build to 3.3.5a. */
export function since(build: string, columns: string): LayoutSpec {
  return { builds: `${build}-${LAST_BUILD}`, columns };
}

/** Tables that are written for builds up to 3.3.5a, and say nothing of the columns of later ones. */
export function earlyTables(specs: readonly TableSpec[]): TableDefinition[] {
  return specs.map((spec) => defineTable({ meaningBuilds: `-${LAST_BUILD}`, ...spec }));
}
