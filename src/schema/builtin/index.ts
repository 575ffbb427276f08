import type { TableDefinition } from '../schema';
import { THEMES } from './themes';

/** Every theme at once, for tests. The product asks `createBuiltinLoader` for those that it needs. */
export const BUILTIN_TABLES: readonly TableDefinition[] = (
  await Promise.all(Object.values(THEMES).map((load) => load()))
).flat();
