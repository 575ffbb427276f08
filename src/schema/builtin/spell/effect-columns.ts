import { byEra, enumByEra, untilWrath } from '../eras';
import type { ColumnSpecs } from '../notation/define-table';
import { flags, key, MILLISECONDS, when } from '../notation/readings';
import { AURAS } from './auras';
import { EFFECTS } from './effects';
import { miscValueCases } from './misc-values';
import { IMPLICIT_TARGETS } from './targets';

const SUMMON = 28;
// Before 3.x, these auras keep the SpellClassMask that they affect in EffectItemType.
const MODIFIER_AURAS = [107, 108, 109];
const CREATE_ITEM = 24;
const ITEM_ON_DEATH = 86;

/** The columns that each of a spell's three effects has. */
export const EFFECT_COLUMNS: ColumnSpecs = {
  Effect: enumByEra('What the effect does.', EFFECTS),
  EffectDieSides: 'The effect adds a roll of 1 to this number to its base points.',
  EffectBaseDice: 'The lowest roll of the die.',
  EffectDicePerLevel: 'Added to the die for each level of the caster.',
  EffectRealPointsPerLevel: "Added to the amount for each of the caster's levels past the spell's.",
  EffectBasePoints: 'The amount before the roll is added, so usually one less than the tooltip says.',
  EffectMechanic: { about: 'The mechanic of this effect alone.', reading: key('SpellMechanic') },
  ImplicitTargetA: enumByEra('Whom or where the effect hits.', IMPLICIT_TARGETS),
  ImplicitTargetB: enumByEra('A second target, often those around the place that A chose.', IMPLICIT_TARGETS),
  EffectRadiusIndex: { about: 'The size of its area.', reading: key('SpellRadius') },
  EffectAura: enumByEra('The aura, where the effect applies one.', AURAS),
  EffectAuraPeriod: { about: 'The time between ticks.', reading: MILLISECONDS },
  EffectAmplitude: 'A multiplier, such as the health gained for each point drained.',
  EffectChainTargets: 'How many targets a chain hits.',
  EffectChainAmplitude: 'What the amount is multiplied by at each jump of a chain.',
  EffectItemType: byEra(
    'The item that it creates. Before 3.x, for a spell modifier, the SpellClassMask bits that it affects.',
    (era) => {
      const modifiers = when('EffectAura', MODIFIER_AURAS, flags());
      const items = [
        when('Effect', [CREATE_ITEM], key('Item')),
        when('EffectAura', [ITEM_ON_DEATH], key('Item')),
      ];
      return {
        vanilla: { cases: [modifiers] },
        burningCrusade: { cases: [modifiers, ...items] },
        wrath: { reading: key('Item') },
      }[era];
    },
  ),
  EffectMiscValue: byEra(
    "An argument that depends on the effect or aura: a school, a stat, a skill, a server's creature …",
    (era) => ({ cases: miscValueCases(era) }),
  ),
  EffectMiscValueB: byEra('A second argument; for a summon, how the creature behaves.', () => ({
    cases: [when('Effect', [SUMMON], key('SummonProperties'))],
  })),
  EffectTriggerSpell: { about: 'The spell that it casts, procs or teaches.', reading: key('Spell') },
  EffectPointsPerCombo: 'Added to the amount for each combo point.',
  EffectSpellClassMaskA: untilWrath('The three SpellClassMask words that the first effect affects.', flags()),
  EffectSpellClassMaskB: untilWrath(
    'The three SpellClassMask words that the second effect affects.',
    flags(),
  ),
  EffectSpellClassMaskC: untilWrath('The three SpellClassMask words that the third effect affects.', flags()),
  EffectBonusCoefficient: "The share of the caster's spell power that is added.",
};
