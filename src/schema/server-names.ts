import { isServerName, SERVER_PREFIX } from '../common/names';

/** The table whose rows AzerothCore lays on top of a client table's. */
export function overlayName(table: string): string {
  return `${SERVER_PREFIX}${table.toLowerCase()}_dbc`;
}

/** Items have their names on the server, so a key leads there first. */
const ITEM_TABLES: readonly string[] = ['world.item_template', 'Item'];
const SAME_IDS = new Map<string, readonly string[]>([
  ['item', ITEM_TABLES],
  ['world.item_template', ITEM_TABLES],
  ['spell', ['Spell', 'world.spell_dbc', 'world.spell_template']],
  ['areatrigger', ['AreaTrigger', 'world.areatrigger']],
  ['worldsafelocs', ['WorldSafeLocs', 'world.game_graveyard']],
]);

// Asked for each key that is followed.
const sharingByName = new Map<string, readonly string[]>();

/** The tables in which a key into this one may find its row, in the order in which they are tried. */
export function tablesSharingIds(table: string): readonly string[] {
  let names = sharingByName.get(table);
  if (!names) {
    names =
      SAME_IDS.get(table.toLowerCase()) ?? (isServerName(table) ? [table] : [table, overlayName(table)]);
    sharingByName.set(table, names);
  }
  return names;
}
