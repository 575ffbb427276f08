/** Everything that the UI can ask. Each module loads on first use, and each function in it is a method. */
export const API_MODULES = {
  workspace: () => import('./workspace'),
  table: () => import('./table'),
  record: () => import('./record'),
  column: () => import('./column'),
  search: () => import('./search'),
  edit: () => import('./edit'),
  export: () => import('./export'),
  sample: () => import('./sample'),
  factions: () => import('./factions'),
  matrix: () => import('./matrix'),
  animations: () => import('./animations'),
  compare: () => import('./compare'),
  problems: () => import('./problems'),
  creatures: () => import('./creatures'),
  server: () => import('./server'),
  storage: () => import('./storage'),
} as const;
