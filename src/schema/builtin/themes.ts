import type { TableDefinition } from '../schema';

/** Each folder's tables. A folder is one chunk of script, fetched when a file of it is first opened. */
export const THEMES: Readonly<Record<string, () => Promise<readonly TableDefinition[]>>> = {
  core: async () => (await import('./core')).CORE_TABLES,
  characters: async () => (await import('./characters')).CHARACTER_TABLES,
  creatures: async () => (await import('./creatures')).CREATURE_TABLES,
  interface: async () => (await import('./interface')).INTERFACE_TABLES,
  items: async () => (await import('./items')).ITEM_TABLES,
  scenery: async () => (await import('./scenery')).SCENERY_TABLES,
  sound: async () => (await import('./sound')).SOUND_TABLES,
  spell: async () => (await import('./spell')).SPELL_TABLES,
  world: async () => (await import('./world')).WORLD_TABLES,
};
