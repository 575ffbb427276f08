import type { RecordIndex } from '../../formats/table-file';
import type { RowLink } from '../../query/cell-value';
import type { Row, Tables } from '../spells/rows';
import { iconOf } from '../spells/tooltip';

export interface TalentTab {
  readonly id: number;
  readonly name: string;
  /** Its class, or `Pets`. */
  readonly owner: string;
  readonly pointsPerTier: number;
}

export interface Talent {
  readonly id: number;
  readonly record: RecordIndex;
  readonly link: RowLink;
  readonly name: string;
  readonly icon: string;
  readonly tier: number;
  readonly column: number;
  /** The ID of each rank's spell. */
  readonly ranks: readonly number[];
  /** `points` counts from 1, where the table counts from 0. */
  readonly needs?: { readonly id: number; readonly points: number };
  /** What is wrong with its prerequisite, as a sentence. */
  readonly fault?: string;
  /** Its place is too far out to be drawn. */
  readonly isOutside: boolean;
}

export interface TalentTree {
  readonly talents: readonly Talent[];
  readonly tierCount: number;
  readonly columnCount: number;
}

const COLUMNS = 4;
const MAX_TIERS = 40;
const MAX_COLUMNS = 12;

/** By class, then in the game's order. Pets come last. */
export function talentTabs(tables: Tables): TalentTab[] {
  const classOf = (tab: Row): number => tab.number('ClassMask') >>> 0 || 2 ** 32;
  return tables
    .all('TalentTab')
    .toSorted((a, b) => classOf(a) - classOf(b) || a.number('OrderIndex') - b.number('OrderIndex'))
    .map((tab) => {
      const isPets = tab.number('ClassMask') === 0;
      const owner = isPets ? 'Pets' : tab.name('ClassMask') || `Class mask ${tab.number('ClassMask')}`;
      return { id: tab.id, name: tab.label || `Tree ${tab.id}`, owner, pointsPerTier: isPets ? 3 : 5 };
    });
}

function ranksOf(talent: Row): number[] {
  return talent.numbers('SpellRank').filter(Boolean);
}

function needsItself(talent: Row): boolean {
  const seen = new Set<RecordIndex>();
  let next = talent.follow('PrereqTalent', 'Talent');
  while (next && !seen.has(next.index)) {
    seen.add(next.index);
    next = next.follow('PrereqTalent', 'Talent');
  }
  return seen.has(talent.index);
}

function faultOf(talent: Row): string | undefined {
  const id = talent.number('PrereqTalent');
  if (id === 0) return undefined;
  const needed = talent.follow('PrereqTalent', 'Talent');
  if (!needed) return `It requires talent ${id}, which does not exist.`;
  if (needed.number('TabID') !== talent.number('TabID'))
    return `It requires talent ${id}, which is in another tree.`;
  if (needsItself(talent)) return 'Its prerequisites lead back to itself.';
  const [points, most] = [talent.number('PrereqRank') + 1, ranksOf(needed).length];
  if (points > most) return `It requires rank ${points} of talent ${id}, whose last rank is ${most}.`;
  return needed.number('TierID') > talent.number('TierID')
    ? `It requires talent ${id}, which lies below it.`
    : undefined;
}

function readTalent(talent: Row): Talent {
  const ranks = ranksOf(talent);
  const spell = talent.tables.row('Spell', ranks[0] ?? 0);
  const [tier, column] = [talent.number('TierID'), talent.number('ColumnIndex')];
  const needed = talent.number('PrereqTalent');
  return {
    id: talent.id,
    record: talent.index,
    link: talent.link,
    name: spell?.text('Name_lang') || `Talent ${talent.id}`,
    icon: spell ? iconOf(spell) : '',
    tier,
    column,
    ranks,
    needs: needed === 0 ? undefined : { id: needed, points: talent.number('PrereqRank') + 1 },
    fault: faultOf(talent),
    isOutside: tier < 0 || tier >= MAX_TIERS || column < 0 || column >= MAX_COLUMNS,
  };
}

/** The grid is as large as the data asks. */
export function talentTree(tables: Tables, tabId: number): TalentTree {
  const talents = tables
    .where('Talent', 'TabID', tabId)
    .map(readTalent)
    .toSorted((a, b) => a.tier - b.tier || a.column - b.column);
  const drawn = talents.filter(({ isOutside }) => !isOutside);
  return {
    talents,
    tierCount: (drawn.at(-1)?.tier ?? 0) + 1,
    columnCount: drawn.reduce((count, { column }) => Math.max(count, column + 1), COLUMNS),
  };
}
