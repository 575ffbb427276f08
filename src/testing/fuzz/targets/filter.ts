import { ok } from 'node:assert/strict';
import { completeFilter } from '../../../query/filter/complete';
import { FilterError } from '../../../query/filter/syntax';
import { filterRows } from '../../../query/filter/filter-rows';
import { UNWATCHED } from '../../../common/task';
import { createQueryWorld, type QueryWorld } from '../../query-world';
import { textSeeds, type Target } from '../target';

const FILTERS = [
  'stand 72',
  'ID=1,2,3 or -(Level>=0 Speed<0.5)',
  'ID=1..4 Guid!=0x20000000000001',
  'Flags&0x1000 Flags:guard',
  'Hates:Peaks -Hates=Valley',
  'Name:/^s\\w+d/ "stand up"',
  'Enemies=72 Enemies_1!=5 #=1',
  'Clan.Parent.Name:ёж Clan.Rank>=0',
  'Effect="Apply aura" Misc:frost Misc.Clan.Rank<1',
];

const FILTER_WORDS: readonly string[] = [
  ...'ID Name Clan Flags Hates Misc Speed Guid Effect Parent # Enemies[1] or and Guard ж'.split(' '),
  ...'= != < <= > >= : & - - ( ) ( ) " " \' / / \\ , . .. | [ ^ 0 1 72 0x1 1e999 0.5'.split(' '),
  ...' ; ; ; or ;\n;\0;ID=1;Name:a;"a b";/a b/;Clan.Name='.split(';'),
];

async function exercise({ units, links }: QueryWorld, filter: string): Promise<void> {
  for (const caret of [0, filter.length >> 1, filter.length]) {
    const { start, end } = completeFilter(units, filter, caret, links);
    ok(0 <= start && start <= caret && caret <= end && end <= filter.length, 'A completion holds the caret.');
  }
  try {
    await filterRows(units, filter, links, UNWATCHED);
  } catch (error) {
    if (error instanceof FilterError) {
      ok(
        0 <= error.start && error.start <= error.end && error.end <= filter.length,
        'A mistake is in the text.',
      );
    }
    throw error;
  }
}

export const FILTER: Target = {
  name: 'filter',
  share: 10,
  refusal: FilterError,
  words: FILTER_WORDS,
  seeds() {
    const world = createQueryWorld();
    return textSeeds(FILTERS, (filter) => exercise(world, filter));
  },
};
