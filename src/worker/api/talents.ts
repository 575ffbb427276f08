import { FileError } from '../../common/errors';
import type { RowHandle } from '../../edit/changeset';
import { Tables } from '../../game/spells/rows';
import {
  talentTabs,
  talentTree,
  type Talent,
  type TalentTab,
  type TalentTree,
} from '../../game/talents/tree';
import { editMarks } from '../../workspace/editing/marks';
import type { Request } from '../protocol';

export interface ShownTalent extends Talent {
  readonly handle: RowHandle;
}

export interface ShownTree extends TalentTree {
  readonly tabs: readonly TalentTab[];
  /** Undefined when there is no such tree. */
  readonly tab?: TalentTab;
  readonly talents: readonly ShownTalent[];
  readonly lacking: readonly string[];
}

/** Without an ID, the first tree. */
export async function tree({ workspace }: Request, { tabId }: { tabId?: number }): Promise<ShownTree> {
  const { table, links } = await workspace.linked('Talent', {
    tables: ['TalentTab', 'SpellIcon', 'ChrClasses'],
  });
  if (['TabID', 'SpellRank'].some((field) => table.find(field).length === 0)) {
    throw new FileError(
      'unreadable',
      'This Talent has no TabID and SpellRank columns, which trees are drawn from.',
    );
  }
  const tables = new Tables(links);
  const tabs = talentTabs(tables);
  const tab = tabs.find(({ id }) => tabId === undefined || id === tabId);
  const found = talentTree(tables, tab?.id ?? -1);
  const marksOf = await editMarks(workspace, table.name, []);
  const talents = found.talents.map((talent) => ({ ...talent, handle: marksOf(talent.record).handle }));
  return { ...found, tabs, tab, talents, lacking: [...tables.lacking] };
}
