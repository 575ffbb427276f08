import { key } from '../builtin/notation/readings';
import type { ColumnMeaning, KeyReading, Reading, ReadingCase, RowLabel } from '../meaning';

/** A server's program, as far as its flags differ. */
export interface Core {
  readonly name: string;
  /** Which core's meaning of `flags_extra` it has. */
  readonly family: 'trinity' | 'mangos';
  readonly isVanilla: boolean;
}

type ColumnSpec = Reading | ColumnMeaning | string;

/**
 * Each key lists a column's names in the various cores. Letter case and underscores do not count, and `#`
 * stands for any number.
 */
export type ServerColumns = Readonly<Record<string, ColumnSpec | ((core: Core) => ColumnSpec)>>;

export interface ServerTableSpec {
  /** Its names in the various cores. */
  readonly names: string;
  readonly about: string;
  /** For a dump without CREATE TABLE: the first of these whose columns all exist is the primary key. */
  readonly keys: readonly string[];
  readonly label?: RowLabel;
  readonly columns: ServerColumns;
}

export const CREATURE: KeyReading = key('world.creature_template');
export const OBJECT: KeyReading = key('world.gameobject_template');
export const QUEST: KeyReading = key('world.quest_template');
export const ITEM: KeyReading = key('world.item_template');
export const SPELL: KeyReading = key('Spell');
export const SKILL: KeyReading = key('SkillLine');
export const AREA: KeyReading = key('AreaTable');
export const FACTION: KeyReading = key('Faction');
export const FACTION_TEMPLATE: ColumnMeaning = {
  about: 'Whom it attacks and who attacks it. This is a FactionTemplate, not a Faction.',
  reading: key('FactionTemplate'),
};

/** A key whose sign says where it leads. Below zero it is read without the sign. */
export function bySign(about: string, above: KeyReading, below: KeyReading): ColumnMeaning {
  const negative: ReadingCase = {
    isNegative: true,
    column: '',
    values: [],
    reading: { ...below, isNegated: true },
  };
  return { about, cases: [negative], reading: above };
}
