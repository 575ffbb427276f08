/** The column that gives a table's rows their icon: a path, or a key into another table of this list. */
export const ICON_COLUMNS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    SpellIcon: 'TextureFilename',
    CreatureFamily: 'IconFile',
    ItemDisplayInfo: 'InventoryIcon',
    Spell: 'SpellIconID',
    SkillLine: 'SpellIconID',
    TalentTab: 'SpellIconID',
    Talent: 'SpellRank',
    Achievement: 'IconID',
    Item: 'DisplayInfoID',
    'world.item_template': 'displayid',
  }),
);
