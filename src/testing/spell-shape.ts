import type { StoredField } from '../formats/table-file';
import { writeWdbc, type CellValue, type FieldValue } from '../formats/write-wdbc';
import { floatField, idField, intField, stringField } from '../formats/stored-fields';

/** A whole number from 0 up to, not including, `limit`. */
type Random = (limit: number) => number;

/** What the cells of one row have in common. */
interface Draft {
  readonly random: Random;
  readonly id: number;
  /** How many of the three effects are in use. */
  readonly effects: number;
}

type Make<Value = CellValue> = (draft: Draft) => Value;
type ShapeField = readonly [field: StoredField, make: Make<FieldValue>];

const SEED = 12_340;
const LOCALE_MASK = 0xff01fe;

const STARTS = 'Amber Bram Cinder Dusk Ember Fern Gale Hush Ink Kelp Loam Moth Nettle Quill Rime Thorn'.split(
  ' ',
);
const ENDS = 'bloom burst call coil drift fall flare gleam lash mark murk shard song spark veil whirl'.split(
  ' ',
);
const KINDS = 'Bolt Charm Draught Echo Feint Grasp Hymn Jinx Lull Mantle Oath Rune Sigil Tide Ward'.split(
  ' ',
);
const VERBS = 'Dazzles Drenches Mends Scorches Shields Slows Soothes Tangles'.split(' ');
const TARGETS = ['an enemy', 'the caster', 'a friend', 'all nearby foes', "the target's pet"];
const TAILS = ['.', ' for $d.', ' every $t1 sec.', '.\r\nOnly usable outdoors.', ', "gently".'];

/** Xorshift, so that the same row count always gives the same bytes. */
export function createRandom(): Random {
  let state = SEED;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

const upTo =
  (limit: number, step = 1): Make<number> =>
  ({ random }) =>
    (1 + random(limit)) * step;
const oneOf =
  (...values: CellValue[]): Make =>
  ({ random }) =>
    values[random(values.length)] ?? 0;
const bits =
  (width: number): Make =>
  ({ random }) =>
    (1 << random(width)) | (1 << random(width));
const earlierId: Make = ({ random, id }) => 1 + random(id);

function sometimes(percent: number, make: Make, otherwise: CellValue = 0): Make {
  return (draft) => (draft.random(100) < percent ? make(draft) : otherwise);
}

function pick(words: readonly string[], { random }: Draft): string {
  return words[random(words.length)] ?? '';
}

const word: Make<string> = (draft) => pick(STARTS, draft) + pick(ENDS, draft);
const name: Make = (draft) => `${word(draft)} ${draft.random(3) ? word(draft) : pick(KINDS, draft)}`;
const rank: Make = ({ random }) => `Rank ${1 + random(12)}`;
const description: Make = (draft) =>
  `${pick(VERBS, draft)} ${pick(TARGETS, draft)} with $s1 ${word(draft)} and $s2 ${pick(KINDS, draft)}s${pick(TAILS, draft)}`;
const auraText: Make = (draft) => `${pick(VERBS, draft)} by $s1%${pick(TAILS, draft)}`;

/** An integer, or the first of `count`, filled in `percent` of the rows. */
function int(percent: number, make: Make, count = 1): ShapeField {
  return [intField(32, count), sometimes(percent, make)];
}

function zeros(count: number): ShapeField {
  return [intField(32, count), () => 0];
}

function perEffect(percent: number, make: Make, field = intField(32, 3)): ShapeField {
  const cell = sometimes(percent, make);
  return [
    field,
    (draft) => [cell(draft), draft.effects > 1 ? cell(draft) : 0, draft.effects > 2 ? cell(draft) : 0],
  ];
}

function localized(percent: number, make: Make): ShapeField[] {
  return [
    [stringField(16), sometimes(percent, make, '')],
    [intField(), () => LOCALE_MASK],
  ];
}

const ID: ShapeField = [idField(), ({ id }) => id];
const FLOATS = floatField(3);

const SPELL: readonly ShapeField[] = [
  ID,
  int(12, upTo(1250)), // Category
  int(14, upTo(4)), // DispelType
  int(6, upTo(31)), // Mechanic
  ...[80, 45, 30, 28, 12, 12, 10, 4].map((percent) => int(percent, bits(32))), // Attributes
  int(2, bits(32), 2), // ShapeshiftMask
  int(1, bits(32), 2), // ShapeshiftExclude
  int(8, oneOf(0x10, 0x20, 0x40)), // Targets
  int(1, bits(10)), // TargetCreatureType
  int(3, upTo(1600)), // RequiresSpellFocus
  int(8, oneOf(1)), // FacingCasterFlags
  zeros(8), // Aura states and aura spells
  int(100, oneOf(1, 1, 1, 1, 4, 5, 14, 16)), // CastingTimeIndex
  int(8, upTo(120, 1000)), // RecoveryTime
  int(7, upTo(60, 1000)), // CategoryRecoveryTime
  int(35, oneOf(15, 15, 17, 31)), // InterruptFlags
  int(7, bits(24)), // AuraInterruptFlags
  int(3, oneOf(31_756)), // ChannelInterruptFlags
  int(6, bits(22)), // ProcTypeMask
  int(100, oneOf(101, 101, 101, 101, 100, 15)), // ProcChance
  int(2, upTo(5)), // ProcCharges
  ...[10, 30, 35].map((percent) => int(percent, upTo(80))), // MaxLevel, BaseLevel, SpellLevel
  int(50, oneOf(1, 3, 8, 9, 18, 21, 21, 29)), // DurationIndex
  int(5, oneOf(1, 3, 6, -2)), // PowerType
  int(9, upTo(200, 5)), // ManaCost
  zeros(3), // Costs per level and per second
  int(100, oneOf(1, 1, 1, 2, 4, 5, 6, 13)), // RangeIndex
  [floatField(), sometimes(9, upTo(80, 0.5))], // Speed
  zeros(1), // ModalNextSpell
  int(4, upTo(20)), // CumulativeAura
  zeros(2), // Totem
  int(9, upTo(50_000), 8), // Reagent
  int(9, upTo(12), 8), // ReagentCount
  [intField(), sometimes(7, oneOf(2, 4), -1)], // EquippedItemClass
  int(7, bits(20), 2), // EquippedItemSubclass, EquippedItemInvTypes
  perEffect(100, oneOf(6, 6, 6, 6, 6, 2, 2, 3, 10, 24, 28, 36, 64, 77)), // Effect
  perEffect(70, oneOf(1, 1, 1, 25, 101)), // EffectDieSides
  perEffect(6, upTo(90, 0.1), FLOATS), // EffectRealPointsPerLevel
  perEffect(70, ({ random }) => random(3000) - 101), // EffectBasePoints
  perEffect(4, upTo(31)), // EffectMechanic
  perEffect(90, oneOf(1, 1, 1, 6, 6, 18, 21, 22, 25)), // ImplicitTargetA
  perEffect(14, oneOf(7, 15, 16)), // ImplicitTargetB
  perEffect(22, upTo(30)), // EffectRadiusIndex
  perEffect(48, upTo(300)), // EffectAura
  perEffect(9, upTo(10, 500)), // EffectAuraPeriod
  perEffect(2, upTo(8, 0.25), FLOATS), // EffectAmplitude
  perEffect(2, upTo(5)), // EffectChainTargets
  perEffect(8, upTo(50_000)), // EffectItemType
  perEffect(38, upTo(127)), // EffectMiscValue
  perEffect(6, upTo(64)), // EffectMiscValueB
  perEffect(12, earlierId), // EffectTriggerSpell
  perEffect(1, upTo(40, 0.5), FLOATS), // EffectPointsPerCombo
  ...[7, 3, 1].map((percent) => int(percent, bits(32), 3)), // EffectSpellClassMaskA, B, C
  int(62, upTo(16_000), 2), // SpellVisualID
  int(100, upTo(4300)), // SpellIconID
  zeros(1), // ActiveIconID
  int(5, oneOf(50)), // SpellPriority
  ...localized(100, name),
  ...localized(22, rank),
  ...localized(53, description),
  ...localized(30, auraText),
  int(5, upTo(40)), // ManaCostPct
  int(20, oneOf(133)), // StartRecoveryCategory
  int(20, oneOf(1500, 1500, 1000)), // StartRecoveryTime
  zeros(1), // MaxTargetLevel
  int(20, oneOf(3, 4, 5, 6, 7, 8, 9, 10, 11, 15)), // SpellClassSet
  int(14, bits(32), 3), // SpellClassMask
  int(5, upTo(10)), // MaxTargets
  int(30, upTo(3)), // DefenseType
  int(28, upTo(2)), // PreventionType
  zeros(1), // StanceBarOrder
  perEffect(95, oneOf(1, 1, 1, 1, 1, 1, 0.7), FLOATS), // EffectChainAmplitude
  zeros(6), // MinFactionID to RequiredAreasID
  int(100, oneOf(1, 1, 1, 1, 2, 4, 8, 16, 32, 64)), // SchoolMask
  zeros(3), // RuneCostID, SpellMissileID, PowerDisplayID
  perEffect(20, upTo(1000, 0.001), FLOATS), // EffectBonusCoefficient
  zeros(2), // DescriptionVariablesID, Difficulty
];

const ITEM: readonly ShapeField[] = [
  ID,
  int(90, oneOf(2, 2, 4, 4, 4, 4, 7, 9, 12, 15)), // ClassID
  int(70, upTo(6)), // SubclassID
  int(100, oneOf(-1)), // Sound_override_subclassID
  int(90, upTo(8)), // Material
  int(100, upTo(68_000)), // DisplayInfoID
  int(65, upTo(28)), // InventoryType
  int(15, upTo(4)), // SheatheType
];

function writeShape(shape: readonly ShapeField[], count: number): Uint8Array<ArrayBuffer> {
  const random = createRandom();
  let id = 0;
  function row(): FieldValue[] {
    // IDs ascend from 1 with gaps, as real ones do.
    id += id > 0 && random(5) === 0 ? 2 + random(5) : 1;
    const draft = { random, id, effects: random(3) === 0 ? 2 + random(2) : 1 };
    return shape.map(([, make]) => make(draft));
  }
  const fields = shape.map(([field]) => field);
  return writeWdbc(fields, { count, row });
}

/** An invented Spell.dbc of 3.3.5a, 234 cells wide. The real one has 49,839 rows. */
export function writeSpellShape(rowCount: number): Uint8Array<ArrayBuffer> {
  return writeShape(SPELL, rowCount);
}

/** An invented Item.dbc of 3.3.5a, 8 cells wide, for tables of millions of rows. */
export function writeNarrowShape(rowCount: number): Uint8Array<ArrayBuffer> {
  return writeShape(ITEM, rowCount);
}
