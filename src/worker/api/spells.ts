import { relationsOf, type Relation } from '../../game/spells/relations';
import { Row, Tables } from '../../game/spells/rows';
import { tooltipOf, type Tooltip, type TooltipOptions } from '../../game/spells/tooltip';
import { rowAt, type RowAddress } from '../../query/keys';
import type { Request } from '../protocol';

interface Lacking {
  /** The tables that would have told more. */
  readonly lacking: readonly string[];
}

export interface TooltipParams extends TooltipOptions {
  readonly address: RowAddress;
}

const LEARNING_TABLES = ['Talent', 'TalentTab', 'SkillLineAbility', 'SkillLine', 'ChrClasses', 'ChrRaces'];

/** Undefined also in builds that keep a spell's effects in other tables. */
async function spellAt(
  { workspace }: Request,
  address: RowAddress,
  more?: string[],
): Promise<Row | undefined> {
  const { table, links } = await workspace.linked('Spell', { tables: more });
  const index = rowAt(table, address);
  if (index === undefined || table.find('EffectBasePoints').length === 0) return undefined;
  return new Row(new Tables(links), table, index);
}

export async function tooltip(request: Request, params: TooltipParams): Promise<(Tooltip & Lacking) | null> {
  const spell = await spellAt(request, params.address);
  return spell ? { ...tooltipOf(spell, params), lacking: [...spell.tables.lacking] } : null;
}

export async function relations(
  request: Request,
  address: RowAddress,
): Promise<{ lists: Relation[] } & Lacking> {
  const spell = await spellAt(request, address, LEARNING_TABLES);
  return { lists: spell ? relationsOf(spell) : [], lacking: [...(spell?.tables.lacking ?? [])] };
}
