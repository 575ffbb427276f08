import { joinPresent } from '../../common/wording';
import type { RowLink } from '../../query/cell-value';
import { storedText } from '../../query/table';
import type { Row } from './rows';

interface Related {
  readonly link: RowLink;
  readonly id: number;
  readonly label: string;
  /** For a talent, its tree. */
  readonly tab?: number;
}

export interface Relation {
  readonly title: string;
  readonly rows: readonly Related[];
}

const LEARN_EFFECTS = [36, 57];
// Before 3.x these auras keep the bits that they affect in EffectItemType.
const MODIFIER_AURAS = [107, 108, 109, 112];
const EFFECT_MASKS = ['EffectSpellClassMaskA', 'EffectSpellClassMaskB', 'EffectSpellClassMaskC'];

function related(row: Row, label = row.label): Related {
  return { link: row.link, id: row.id, label };
}

function byLabel(rows: readonly Row[]): Related[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return rows.map((row) => related(row)).toSorted((a, b) => compare(a.label, b.label));
}

/** The class masks of the effects that are in use. */
function affectedMasks(spell: Row): number[][] {
  return EFFECT_MASKS.flatMap((field, slot) => {
    if (spell.number('Effect', slot) === 0) return [];
    if (spell.column(field)) return [spell.numbers(field)];
    return MODIFIER_AURAS.includes(spell.number('EffectAura', slot))
      ? [[spell.number('EffectItemType', slot)]]
      : [];
  });
}

function overlaps(masks: readonly number[][], own: readonly number[]): boolean {
  return masks.some((mask) => mask.some((word, place) => (word & (own[place] ?? 0)) !== 0));
}

function skillsOf(spell: Row): Row[] {
  return spell.tables.where('SkillLineAbility', 'Spell', spell.id);
}

/** No table lists a spell's ranks: they share its name and family, and its skill if it has one. */
function namesakes(spell: Row): Row[] {
  const { table, tables } = spell;
  const column = spell.column('Name_lang');
  const name = spell.text('Name_lang');
  const isRanked = (row: Row): boolean => /\d/.test(row.text('NameSubtext_lang'));
  if (!column || !isRanked(spell)) return [];
  const skill = skillsOf(spell)[0]?.number('SkillLine');
  return tables
    .where('Spell', 'SpellClassSet', spell.number('SpellClassSet'))
    .filter(({ index }) => storedText(table, column, index) === name)
    .filter((row) => isRanked(row) && skillsOf(row)[0]?.number('SkillLine') === skill);
}

function learner(ability: Row): Related {
  const who = (field: string): string | false => ability.number(field) !== 0 && ability.name(field);
  const skill = ability.name('SkillLine') || `Skill ${ability.number('SkillLine')}`;
  return related(ability, joinPresent(' · ', skill, who('ClassMask'), who('RaceMask')));
}

function talentOf(talent: Row, spell: Row): Related {
  const tab = talent.follow('TabID', 'TalentTab');
  const rank = `talent, rank ${talent.numbers('SpellRank').indexOf(spell.id) + 1}`;
  return {
    ...related(talent, joinPresent(' ', tab?.name('ClassMask'), tab?.label, rank)),
    tab: talent.number('TabID'),
  };
}

/** The lists that are not empty. */
export function relationsOf(spell: Row): Relation[] {
  const { tables, id } = spell;
  const talents = tables.where('Talent', 'SpellRank', id);
  const talentRanks =
    talents[0]?.numbers('SpellRank').flatMap((rank) => tables.row('Spell', rank) ?? []) ?? [];
  const ranks = talentRanks.length > 1 ? talentRanks : namesakes(spell);
  const effectsWithIt = (row: Row): number[] =>
    row
      .numbers('Effect')
      .filter((effect, slot) => effect !== 0 && row.number('EffectTriggerSpell', slot) === id);
  const casters = tables.where('Spell', 'EffectTriggerSpell', id);
  const teachers = casters.filter((row) =>
    effectsWithIt(row).some((effect) => LEARN_EFFECTS.includes(effect)),
  );
  const triggers = casters.filter((row) =>
    effectsWithIt(row).some((effect) => !LEARN_EFFECTS.includes(effect)),
  );
  const familyId = spell.number('SpellClassSet');
  const family = familyId === 0 ? [] : tables.where('Spell', 'SpellClassSet', familyId);
  const [masks, own] = [affectedMasks(spell), spell.numbers('SpellClassMask')];
  const learners = [...talents.map((talent) => talentOf(talent, spell)), ...skillsOf(spell).map(learner)];
  return [
    { title: 'Other ranks', rows: byLabel(ranks.filter((rank) => rank.index !== spell.index)) },
    { title: 'Learned through', rows: learners },
    { title: 'Taught by', rows: byLabel(teachers) },
    { title: 'Triggered by', rows: byLabel(triggers) },
    {
      title: 'Affects',
      rows: byLabel(family.filter((row) => overlaps(masks, row.numbers('SpellClassMask')))),
    },
    { title: 'Affected by', rows: byLabel(family.filter((row) => overlaps(affectedMasks(row), own))) },
  ].filter(({ rows }) => rows.length > 0);
}
