import { describe, expect, it } from 'vitest';
import { applyMeaning } from '../apply-meaning';
import { parseBuild } from '../build';
import { createDefinitions } from '../definitions';
import { BUILTIN_TABLES } from './.';
import { parseColumns } from './notation/define-table';

const VANILLA = '1.12.1.5875';
const BURNING_CRUSADE = '2.4.3.8606';
const WRATH = '3.3.5.12340';
const CATACLYSM = '4.3.4.15595';

const definitions = createDefinitions({ builtin: BUILTIN_TABLES });

function meaningOf(table, column, build) {
  const { fields } = applyMeaning(parseColumns(column), { table, build: parseBuild(build), definitions });
  return fields[0].meanings[0];
}

function termOf(reading, value) {
  return reading?.values?.get(value) ?? reading?.flags?.find(({ bit }) => 2 ** bit === value);
}

describe('names', () => {
  it.each([
    ['Spell', 'Attributes', WRATH, 0x40, 'Passive'],
    ['Spell', 'SchoolMask', WRATH, 0x4, 'Fire'],
    ['Spell', 'School', VANILLA, 2, 'Fire'],
    ['Spell', 'Effect', WRATH, 2, 'School damage'],
    ['Spell', 'Effect', WRATH, 6, 'Apply aura'],
    ['Spell', 'EffectAura', WRATH, 3, 'Periodic damage'],
    ['Spell', 'ImplicitTargetA', VANILLA, 6, 'Enemy target'],
    ['Spell', 'PowerType', WRATH, -2, 'Health'],
    ['Spell', 'Effect', VANILLA, 74, 'Summon totem'],
    ['Spell', 'Effect', BURNING_CRUSADE, 74, undefined],
    ['Spell', 'Effect', WRATH, 74, 'Apply glyph'],
    ['Spell', 'EffectAura', BURNING_CRUSADE, 145, 'Charisma'],
    ['Spell', 'EffectAura', WRATH, 145, 'Pet talent points'],
    ['Spell', 'EffectAura', VANILLA, 201, undefined],
    ['Spell', 'EffectAura', WRATH, 210, 'Own flight speed, exclusive'],
    ['Spell', 'ImplicitTargetA', WRATH, 79, 'Behind destination'],
    ['Spell', 'PowerType', BURNING_CRUSADE, 6, undefined],
    ['Spell', 'Attributes', '0.5.3.3368', 0x40, undefined],
    ['ChrClasses', 'Flags', VANILLA, 0x1, 'Uses the relic slot'],
    ['ChrClasses', 'Flags', WRATH, 0x8, 'Uses the relic slot'],
    ['AnimationData', 'Flags', VANILLA, 0x10, 'Fallback plays backwards'],
    ['AnimationData', 'Flags', BURNING_CRUSADE, 0x40, undefined],
    ['AnimationData', 'Flags', WRATH, 0x40, 'Load only on demand'],
    ['AnimationData', 'Flags', WRATH, 0x8, undefined],
    ['AnimationData', 'Flags', CATACLYSM, 0x8, 'Hide weapons'],
    ['AnimationData', 'Flags', '1.15.3.55112', 0x8, 'Hide weapons'],
  ])('%s.%s in %s calls %i %s', (table, column, build, value, name) => {
    expect(termOf(meaningOf(table, column, build).reading, value)?.name).toBe(name);
  });

  it.each([
    [VANILLA, ['Attack power', 'Speed', 'Haste']],
    [WRATH, ['Effect 1', 'Effect 2', 'Effect 3']],
  ])('in %s calls the modifiers 3, 12 and 23 %j', (build, names) => {
    const { reading } = meaningOf('Spell', 'EffectMiscValue', build).cases.find(
      ({ column, values }) => column === 'EffectAura' && values.includes(107),
    );
    expect([3, 12, 23].map((value) => termOf(reading, value).name)).toEqual(names);
  });

  it('has the word "guard" in one flag of FactionTemplate', () => {
    const { flags } = meaningOf('FactionTemplate', 'Flags', WRATH).reading;
    expect(flags.filter((flag) => /guard/i.test(JSON.stringify(flag))).map(({ bit }) => bit)).toEqual([12]);
  });
});

describe('meanings that depend on another column', () => {
  it.each([
    ['Spell', 'EffectMiscValue', WRATH, 'Effect', 53, 'SpellItemEnchantment'],
    ['Spell', 'EffectMiscValue', WRATH, 'Effect', 74, 'GlyphProperties'],
    ['Spell', 'EffectMiscValue', VANILLA, 'Effect', 74, undefined],
    ['Spell', 'EffectMiscValue', VANILLA, 'EffectAura', 77, 'SpellMechanic'],
    ['Lock', 'Index', WRATH, 'Type', 1, 'Item'],
    ['Lock', 'Index', VANILLA, 'Type', 1, undefined],
    ['Lock', 'Index', VANILLA, 'Type', 2, 'LockType'],
    ['SpellItemEnchantment', 'EffectArg', WRATH, 'Effect', 3, 'Spell'],
  ])('%s.%s in %s, where %s is %i, points at %s', (table, column, build, decider, value, target) => {
    const { cases } = meaningOf(table, column, build);
    const found = cases.find((entry) => entry.column === decider && entry.values.includes(value));
    expect(found?.reading.table).toBe(target);
  });
});

describe("wowdev.wiki's view of AnimationData", () => {
  it.each([
    [VANILLA, 'Unknown', 'm_Flags'],
    [VANILLA, 'Flags', 'm_Fallback'],
    [VANILLA, 'Fallback', 'previous'],
    [WRATH, 'Fallback', 'm_Fallback'],
  ])('in %s calls %s %s', (build, column, wikiName) => {
    expect(meaningOf('AnimationData', column, build).wikiName).toBe(wikiName);
  });

  it('puts a meaning one bit lower than the files do', () => {
    const { reading } = meaningOf('AnimationData', 'Flags', CATACLYSM);
    expect(termOf(reading, 0x400).wiki).toEqual({
      constant: 'ANIM_FLAG_RETAIN_SHEATH',
      meaning: termOf(reading, 0x800).name,
    });
  });
});
