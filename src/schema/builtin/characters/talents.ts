import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA_TO_WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { flags, key } from '../notation/readings';
import { CLASS_MASK, RACE_MASK } from '../shared-readings';

const TALENT_COLUMNS =
  'ID TabID TierID ColumnIndex SpellRank[9] PrereqTalent[3] PrereqRank[3] Flags RequiredSpellID';

export const TALENT: TableDefinition = defineTable({
  name: 'Talent',
  about: "Each talent's place in its tree, and the spell of each rank.",
  label: ['{SpellRank}', '{TabID}, tier {TierID}, column {ColumnIndex}'],
  layouts: [
    { builds: '0.10.0.3892-3.0.1.8471', columns: TALENT_COLUMNS },
    { builds: '3.0.1.8622-4.0.0.12319', columns: `${TALENT_COLUMNS} CategoryMask[2]` },
  ],
  columns: {
    TabID: { builds: '0.10.0.3892-4.3.4.15595', about: 'The tree that it is in.', reading: key('TalentTab') },
    TierID: 'Its row in the tree, from 0.',
    ColumnIndex: 'Its column in the tree, from 0.',
    SpellRank: { about: 'The spell that each rank teaches.', reading: key('Spell') },
    PrereqTalent: { about: 'A talent that must be taken first.', reading: key('Talent') },
    PrereqRank: 'The rank needed in that talent, from 0.',
    Flags: untilWrath('What kind of talent it is.', flags({ 0x1: 'Added to spellbook' })),
    RequiredSpellID: { about: 'A spell that must be known first.', reading: key('Spell') },
    CategoryMask: untilWrath(
      "The pet families that can take it, by CreatureFamily's CategoryEnumID.",
      flags(),
    ),
  },
  serverNames: {
    ID: 'TalentID',
    TabID: 'TalentTab',
    TierID: 'Row',
    ColumnIndex: 'Col',
    SpellRank: 'RankID',
    PrereqTalent_0: 'DependsOn',
    PrereqRank_0: 'DependsOnRank',
    Flags: 'addToSpellBook',
  },
});

const TAB = 'ID Name_lang SpellIconID RaceMask ClassMask';

export const TALENT_TAB: TableDefinition = defineTable({
  name: 'TalentTab',
  about: 'The talent trees of classes and pets.',
  label: ['{Name_lang}', '{BackgroundFile}'],
  layouts: [
    { builds: '0.9.0.3807-3.0.1.8471', columns: `${TAB} OrderIndex BackgroundFile:string` },
    { builds: '3.0.1.8622-3.3.5.12340', columns: `${TAB} CategoryEnumID OrderIndex BackgroundFile:string` },
  ],
  columns: {
    SpellIconID: key('SpellIcon'),
    RaceMask: { about: 'The races that have this tree.', reading: RACE_MASK },
    ClassMask: { about: 'The class that has this tree.', reading: CLASS_MASK },
    CategoryEnumID: {
      builds: VANILLA_TO_WRATH,
      about: 'The kind of pet that has this tree.',
      reading: flags({ 0x1: 'Ferocity', 0x2: 'Tenacity', 0x4: 'Cunning' }),
    },
    OrderIndex: 'Its place among the tabs, from 0.',
    BackgroundFile: 'The name of the picture behind the tree.',
  },
  serverNames: { ID: 'TalentTabID', CategoryEnumID: 'petTalentMask', OrderIndex: 'tabpage' },
});
