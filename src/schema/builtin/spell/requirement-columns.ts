import { BURNING_CRUSADE, byEra, enumByEra, flagsByEra, untilWrath, WRATH } from '../eras';
import { ARMOR, ARMOR_KINDS, INVENTORY_TYPES, ITEM_CLASSES, WEAPON, WEAPON_KINDS } from '../items/item-kinds';
import type { ColumnSpecs } from '../notation/define-table';
import { enumOf, flags, flagsOfValues, key, mask, when } from '../notation/readings';
import { itemId } from '../shared-readings';
import { CREATURE_TYPE_MASK } from './misc-values';
import { TARGET_FLAGS } from './targets';
import { AURA_STATES } from './triggers';

const FORMS = mask('SpellShapeshiftForm', {
  0x1: 'Cat Form',
  0x2: 'Tree Form',
  0x4: 'Travel Form',
  0x8: 'Aquatic Form',
  0x10: 'Bear Form',
  0x80: 'Dire Bear Form',
  0x8000: 'Ghost Wolf',
  0x10000: 'Battle Stance',
  0x20000: 'Defensive Stance',
  0x40000: 'Berserker Stance',
  0x8000000: 'Shadowform',
  0x20000000: 'Stealth',
  0x40000000: 'Moonkin Form',
  0x80000000: 'Spirit of Redemption',
});

const HIGH_WORD = { about: 'The high word of the mask, for forms past 32.', reading: flags() };

/** The columns that say when a spell can be cast. */
export const REQUIREMENT_COLUMNS: ColumnSpecs = {
  ShapeshiftMask: untilWrath('The forms and stances that it can be cast in.', FORMS),
  ShapeshiftMask_1: HIGH_WORD,
  ShapeshiftExclude: untilWrath('The forms and stances that it cannot be cast in.', FORMS),
  ShapeshiftExclude_1: HIGH_WORD,
  Targets: flagsByEra('What the player must pick to cast it.', TARGET_FLAGS),
  TargetCreatureType: untilWrath('The kinds of creature that it works on. 0 is all.', CREATURE_TYPE_MASK),
  RequiresSpellFocus: { about: 'What must be near, such as an anvil.', reading: key('SpellFocusObject') },
  FacingCasterFlags: untilWrath('Where the target must be.', flags({ 0x1: 'In front of caster' })),
  CasterAuraState: enumByEra('A state that the caster must be in.', AURA_STATES),
  TargetAuraState: enumByEra('A state that the target must be in.', AURA_STATES),
  ExcludeCasterAuraState: enumByEra('A state that the caster must not be in.', AURA_STATES),
  ExcludeTargetAuraState: enumByEra('A state that the target must not be in.', AURA_STATES),
  CasterAuraSpell: { about: 'An aura that the caster must have.', reading: key('Spell') },
  TargetAuraSpell: { about: 'An aura that the target must have.', reading: key('Spell') },
  ExcludeCasterAuraSpell: { about: 'An aura that the caster must not have.', reading: key('Spell') },
  ExcludeTargetAuraSpell: { about: 'An aura that the target must not have.', reading: key('Spell') },
  Totem: itemId('A tool that must be in the bags, and is not used up.'),
  Reagent: itemId('An item that is used up.'),
  ReagentCount: 'How many of each reagent are used up.',
  EquippedItemClass: untilWrath(
    'The class of item that must be equipped, or that it can enchant.',
    enumOf({ [-1]: 'None', ...ITEM_CLASSES }),
  ),
  EquippedItemSubclass: byEra('The kinds of that class that will do.', () => ({
    cases: [
      when('EquippedItemClass', [WEAPON], flagsOfValues(WEAPON_KINDS)),
      when('EquippedItemClass', [ARMOR], flagsOfValues(ARMOR_KINDS)),
    ],
  })),
  EquippedItemInvTypes: untilWrath('The slots that the item may be for.', flagsOfValues(INVENTORY_TYPES)),
  MaxTargetLevel: 'The highest level of target that it works on. 0 is any.',
  MinFactionID: { about: 'A faction that the caster needs standing with.', reading: key('Faction') },
  MinReputation: 'The rank needed with that faction, from 0 for Hated to 7 for Exalted.',
  RequiredTotemCategoryID: {
    about: 'A kind of tool that must be in the bags.',
    reading: key('TotemCategory'),
  },
  RequiredAreasID: [
    { builds: BURNING_CRUSADE, about: 'The area where it can be cast.', reading: key('AreaTable') },
    { builds: WRATH, about: 'The areas where it can be cast.', reading: key('AreaGroup') },
  ],
};
