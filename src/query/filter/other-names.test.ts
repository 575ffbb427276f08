import { beforeAll, describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { inferLayout } from '../../schema/infer/infer-layout';
import { resolveSchema } from '../../schema/resolve-schema';
import { BUILTIN_ONLY, openFolder, resolveFolder } from '../../testing/corpus';
import { hasShared } from '../../testing/shared-folder';
import { linksOf } from '../../testing/tables';
import { cellValue } from '../cell-value';
import { createTable } from '../create-table';
import { rowOfId } from '../keys';
import { NO_LINKS, storedText } from '../table';
import { completeFilter } from './complete';
import { filterRows } from './filter-rows';

async function rowsOf(table, filter, links = NO_LINKS) {
  return (await filterRows(table, filter, links, UNWATCHED)).join();
}

async function openTables(...sets) {
  const files = (await Promise.all(sets.map((set) => openFolder('corpus', set)))).flatMap((set) => set.files);
  const { resolved } = resolveFolder(files, BUILTIN_ONLY);
  return new Map(resolved.map(({ file, schema }) => [schema.table.toLowerCase(), createTable(file, schema)]));
}

describe.runIf(hasShared)("the servers' words", () => {
  let tables;
  beforeAll(async () => {
    tables = await openTables('3.3.5', '3.3.5-spell');
  });

  it.each([
    ['spell', 'EffectApplyAuraName=SPELL_AURA_PERIODIC_DAMAGE', 'EffectAura=3'],
    ['spell', 'EffectAura:SPELL_AURA_PERIODIC_DAMAGE', 'EffectAura=3'],
    ['spell', 'EffectAura:aura_periodic_damage', 'EffectAura=3,89'],
    ['spell', 'EffectAura:"linked aura"', 'EffectAura=284'],
    ['spell', 'Effect:effect', 'Effect=77'],
    ['spell', 'EffectImplicitTargetA_1=TARGET_UNIT_CASTER', 'ImplicitTargetA_1=1'],
    ['spell', 'Attributes&SPELL_ATTR0_PASSIVE|SPELL_ATTR0_IS_ABILITY', 'Attributes&0x50'],
    ['spell', 'AttributesEx2:SPELL_ATTR2_CANT_CRIT', 'AttributesExB&0x20000000'],
    ['spell', 'SpellFamilyName=SPELLFAMILY_MAGE', 'SpellClassSet=3'],
    ['spell', 'SchoolMask=SPELL_SCHOOL_MASK_FIRE', 'SchoolMask=4'],
    ['spell', 'Mechanic=MECHANIC_STUN,MECHANIC_ROOT', 'Mechanic=7,12'],
    ['spell', 'Dispel:DISPEL_MAGIC', 'DispelType=1'],
    ['spell', 'Stances&FORM_CAT', 'ShapeshiftMask_0&1'],
    ['spell', 'SpellName:fireball m_spellClassSet=3', 'Name:fireball SpellClassSet=3'],
    ['areatable', 'flags:AREA_FLAG_OUTLAND', 'Flags&0x400'],
    ['areatable', 'Flags:outland', 'Flags&0x400 OR Flags&0x4000'],
    ['factiontemplate', 'Flags:pvp', 'Flags&0x800'],
    ['skilllineability', 'SkillLine=SKILL_ALCHEMY', 'SkillLine=171'],
    ['animationdata', 'Fallback=ANIM_ATTACK2H,ANIM_FLY_ATTACK2H', 'Fallback=18,247'],
    ['emotestext', 'EmoteID=EMOTE_STATE_DANCE', 'EmoteID=10'],
    ['emotestextsound', 'EmotesTextID=TEXT_EMOTE_TRAIN', 'EmotesTextID=264'],
    ['talenttab', 'ClassMask&CLASS_MAGE', 'ClassMask&0x80'],
  ])(
    'in %s, %s is %s, whether or not the tables that it points into are open',
    async (name, filter, plain) => {
      const table = tables.get(name);
      const expected = await rowsOf(table, plain);
      expect(expected).not.toBe('');
      expect(await rowsOf(table, filter)).toBe(expected);
      expect(await rowsOf(table, filter, linksOf(...tables.values()))).toBe(expected);
    },
  );

  it('still asks for the file where a word is no constant', async () => {
    await expect(rowsOf(tables.get('spell'), 'Mechanic:stunned')).rejects.toThrow('Drop SpellMechanic.dbc');
  });

  it.each([
    ['SpellFamilyN', 'SpellClassSet'],
    ['SpellFamilyName=SPELLFAMILY_MA', 'Mage'],
    ['Mechanic=MECHANIC_STU', 'MECHANIC_STUN'],
  ])('completes %s to %s', (filter, insert) => {
    const { options } = completeFilter(tables.get('spell'), filter, filter.length, NO_LINKS);
    expect(options[0].insert).toBe(insert);
  });

  it("gives a key's constant with its cell", () => {
    const spell = tables.get('spell');
    const value = cellValue(
      spell,
      spell.find('Mechanic')[0],
      rowOfId(spell, 853),
      linksOf(...tables.values()),
    );
    expect(value).toMatchObject({ label: 'stunned', constant: 'MECHANIC_STUN' });
  });
});

describe.runIf(hasShared)('the names that inference gives', () => {
  it.each(['1.12', '2.4.3-frFR', '3.3.5'])(
    'pick the same rows of %s as with no built-in table',
    async (set) => {
      const differing = [];
      for (const [name, table] of await openTables(set)) {
        const { file, schema } = table;
        const guessed = createTable(file, {
          ...schema,
          ...inferLayout(file, file.describe()),
          source: 'inferred',
          otherNames: undefined,
        });
        if (guessed.rowCount === 0 || guessed.rowCount > 2000) continue;
        if (guessed.idColumn && table.idColumn?.index !== 0) differing.push(`${name} has no ID`);
        for (const column of guessed.columns) {
          const stored = storedText(guessed, column, guessed.rowCount >> 1);
          const filter =
            column.type === 'string'
              ? `${column.name}:${/\w\w/.exec(stored)?.[0] ?? 'e'}`
              : `${column.name}:1 OR ${column.name}<0`;
          if ((await rowsOf(table, filter)) !== (await rowsOf(guessed, filter)))
            differing.push(`${name} ${filter}`);
        }
      }
      expect(differing).toEqual([]);
    },
  );

  it('lead to the named columns, and carry a chosen type to them', async () => {
    const { files } = await openFolder('corpus', '3.3.5');
    const { folder } = resolveFolder(files, BUILTIN_ONLY);
    const { file } = files.find(({ name }) => name === 'SpellShapeshiftForm.dbc');
    const schema = resolveSchema(file, 'SpellShapeshiftForm', {
      definitions: BUILTIN_ONLY,
      folder,
      retyped: { Field_24: 'float' },
    });
    const table = createTable(file, schema);
    const names = [
      'Field_1',
      'Field_2',
      'Field_2_lang',
      'Field_2_lang_frFR',
      'Field_2_lang_mask',
      'Field_19',
      'Field_24',
    ];
    expect(
      names.flatMap((name) => table.find(name).map((column) => `${column.name} ${column.type}`)),
    ).toEqual([
      'BonusActionBar int',
      'Name_lang string',
      'Name_lang string',
      'Name_lang_frFR string',
      'Name_lang_mask int',
      'Flags int',
      'CreatureDisplayID_1 float',
    ]);
    expect(await rowsOf(table, 'Field_24>0 Field_24<1')).toBe('30');
  });
});
