import { SKILL_LINE, SKILL_LINE_ABILITY } from '../../schema/builtin/characters/skills';
import { TALENT, TALENT_TAB } from '../../schema/builtin/characters/talents';
import { SPELL } from '../../schema/builtin/spell/spell';
import { SPELL_LOOKUP_TABLES } from '../../schema/builtin/spell/spell-lookups';
import type { SampleFile } from './sample-files';
import { stockTable, type NamedRow } from './stock-table';

const ICONS = ['Lantern', 'Spark', 'Honey', 'Bee', 'Kite'];
const [LANTERN, SPARK, HONEY, BEE, KITE] = [1, 2, 3, 4, 5];

const LOOKUPS: Readonly<Record<string, readonly NamedRow[]>> = {
  SpellIcon: ICONS.map((name, place) => ({
    ID: place + 1,
    TextureFilename: `Interface\\Icons\\Sample_${name}`,
  })),
  SpellCastTimes: [{ ID: 1 }, { ID: 2, Base: 1500, Minimum: 1500 }],
  SpellDuration: [
    { ID: 1, Duration: 6000, MaxDuration: 6000 },
    { ID: 2, Duration: 12_000, MaxDuration: 12_000 },
  ],
  SpellRadius: [{ ID: 1, Radius: 8, RadiusMax: 8 }],
  SpellRange: [
    { ID: 1, DisplayName_lang: ['Self', '', 'Soi-même'] },
    { ID: 2, RangeMax: [30, 30], DisplayName_lang: ['Across the lane', '', 'Bout de la rue'] },
  ],
};

const [DAMAGE, APPLY_AURA] = [2, 6];
const [PERIODIC_DAMAGE, PERIODIC_HEAL, SLOW, PROC, FLAT_MODIFIER, PERCENT_MODIFIER] = [
  3, 8, 33, 42, 107, 108,
];
const [SELF, ENEMY, FRIEND, AROUND_CASTER, ENEMIES_THERE] = [1, 6, 21, 22, 15];
const [AMOUNT, DURATION, CAST_TIME] = [0, 1, 10];
const [WICK_FLICK, MOTH_CLOUD] = [0x1, 0x2];

const USUAL: NamedRow = {
  CastingTimeIndex: 1,
  RangeIndex: 1,
  ProcChance: 101,
  EquippedItemClass: -1,
  EffectDieSides: [1],
  SchoolMask: 0x4,
  SpellClassSet: 3,
};

function rankOf(rank: number): string[] {
  return [`Rank ${rank}`, '', `Rang ${rank}`];
}

const ABILITIES: readonly NamedRow[] = [
  ...[1, 2, 3].map((rank) => ({
    ID: 100 + rank,
    Name_lang: ['Wick Flick', '', 'Pichenette de mèche'],
    NameSubtext_lang: rankOf(rank),
    Description_lang:
      'Flicks a burning wick for $s1 Fire damage, and $o2 more over $d.$?s120[ The moths approve.][]',
    AuraDescription_lang: '$s2 Fire damage every $t2 $lsecond:seconds;.',
    SpellIconID: SPARK,
    SpellClassMask: [WICK_FLICK],
    BaseLevel: rank * 6,
    SpellLevel: rank * 6,
    MaxLevel: rank * 6 + 5,
    ManaCost: rank * 25,
    CastingTimeIndex: 2,
    RangeIndex: 2,
    DurationIndex: 1,
    Effect: [DAMAGE, APPLY_AURA],
    EffectAura: [0, PERIODIC_DAMAGE],
    EffectBasePoints: [rank * 15, rank],
    EffectDieSides: [7, 1],
    EffectRealPointsPerLevel: [1.5],
    EffectAuraPeriod: [0, 2000],
    ImplicitTargetA: [ENEMY, ENEMY],
  })),
  {
    ID: 120,
    Name_lang: ['Moth Cloud', '', 'Nuée de phalènes'],
    Description_lang: 'Moths slow enemies within $a1 yards by $s1% for $d. |cff7fd97fHarmless to wool.|r',
    SpellIconID: BEE,
    SpellClassMask: [MOTH_CLOUD],
    RecoveryTime: 90_000,
    DurationIndex: 1,
    Effect: [APPLY_AURA],
    EffectAura: [SLOW],
    EffectBasePoints: [-41],
    EffectRadiusIndex: [1],
    ImplicitTargetA: [AROUND_CASTER],
    ImplicitTargetB: [ENEMIES_THERE],
  },
  {
    ID: 130,
    Name_lang: ['Honeyed Tea', '', 'Thé au miel'],
    Description_lang: 'The target sips $ghis:her; tea, and heals for ${$o1+$SP*0.4} over $d.',
    SpellIconID: HONEY,
    ManaCostPct: 8,
    RangeIndex: 2,
    DurationIndex: 2,
    Effect: [APPLY_AURA],
    EffectAura: [PERIODIC_HEAL],
    EffectBasePoints: [11],
    EffectAuraPeriod: [3000],
    ImplicitTargetA: [FRIEND],
  },
];

/** The spells of a talent's ranks, which have the IDs after `base`. */
function passiveRanks(base: number, count: number, step: number, spell: NamedRow): NamedRow[] {
  return Array.from({ length: count }, (_, place) => ({
    ID: base + place + 1,
    NameSubtext_lang: rankOf(place + 1),
    Attributes: 0x40,
    Effect: [APPLY_AURA],
    EffectBasePoints: [(place + 1) * step - 1],
    ImplicitTargetA: [SELF],
    ...spell,
  }));
}

function modifier(aura: number, property: number, mask: number): NamedRow {
  return { EffectAura: [aura], EffectMiscValue: [property], EffectSpellClassMaskA: [mask] };
}

const PASSIVES: readonly NamedRow[] = [
  ...passiveRanks(200, 5, -100, {
    Name_lang: ['Trimmed Wick', '', 'Mèche taillée'],
    Description_lang: 'Your Wick Flick is cast $/1000;s1 sec sooner.',
    SpellIconID: SPARK,
    ...modifier(FLAT_MODIFIER, CAST_TIME, WICK_FLICK),
  }),
  ...passiveRanks(210, 3, 4, {
    Name_lang: ['Good Oil', '', 'Bonne huile'],
    Description_lang: 'Your Wick Flick burns $s1% hotter.',
    SpellIconID: LANTERN,
    ...modifier(PERCENT_MODIFIER, AMOUNT, WICK_FLICK),
  }),
  ...passiveRanks(220, 2, 1500, {
    Name_lang: ['Still Air', '', 'Air calme'],
    Description_lang: 'Your Moth Cloud lingers $/1000;s1 sec longer.',
    SpellIconID: KITE,
    ...modifier(FLAT_MODIFIER, DURATION, MOTH_CLOUD),
  }),
  ...passiveRanks(230, 1, 1, {
    Name_lang: ['Kettle On', '', 'Bouilloire'],
    Description_lang: 'Being struck has a $h% chance to pour you a tea that heals for $130o1 over $130d.',
    SpellIconID: HONEY,
    ProcChance: 15,
    ProcTypeMask: 0x8,
    EffectAura: [PROC],
    EffectTriggerSpell: [130],
  }),
];

// AzerothCore requires a row of this ID.
const LAST_SPELL: NamedRow = {
  ID: 80_864,
  Name_lang: ['Lights Out', '', 'Extinction des feux'],
  Description_lang: 'Sends you back to $z.',
  SpellIconID: LANTERN,
};

const TALENTS: readonly NamedRow[] = [
  { ID: 1, TierID: 0, ColumnIndex: 1, SpellRank: [201, 202, 203, 204, 205] },
  { ID: 2, TierID: 0, ColumnIndex: 2, SpellRank: [211, 212, 213] },
  { ID: 3, TierID: 1, ColumnIndex: 1, SpellRank: [120], PrereqTalent: [1], PrereqRank: [4], Flags: 1 },
  { ID: 4, TierID: 2, ColumnIndex: 0, SpellRank: [221, 222], PrereqTalent: [3] },
  { ID: 5, TierID: 2, ColumnIndex: 2, SpellRank: [231], PrereqTalent: [2], PrereqRank: [2] },
];

/** The Stargazer's spells and talent tree. */
export function sampleSpellFiles(): SampleFile[] {
  const tab = { ID: 41, Name_lang: ['Lanterns', '', 'Lanternes'], SpellIconID: LANTERN, ClassMask: 0x10 };
  return [
    stockTable(
      SPELL,
      [...ABILITIES, ...PASSIVES, LAST_SPELL].map((spell) => ({ ...USUAL, ...spell })),
    ),
    ...SPELL_LOOKUP_TABLES.flatMap((table) => {
      const rows = LOOKUPS[table.name];
      return rows ? stockTable(table, rows) : [];
    }),
    stockTable(
      TALENT,
      TALENTS.map((talent) => ({ ...talent, TabID: tab.ID })),
    ),
    stockTable(TALENT_TAB, [tab]),
    stockTable(SKILL_LINE, [{ ID: 1, DisplayName_lang: tab.Name_lang, SpellIconID: LANTERN }]),
    stockTable(
      SKILL_LINE_ABILITY,
      [101, 102, 103, 130].map((spell, place) => ({
        ID: place + 1,
        SkillLine: 1,
        Spell: spell,
        ClassMask: tab.ClassMask,
      })),
    ),
  ];
}
