import { describe, expect, it } from 'vitest';
import { createQueryWorld } from '../testing/query-world';
import { hasShared } from '../testing/shared-folder';
import { linksOf, openCorpus, tableOf } from '../testing/tables';
import { referencesTo } from './references';
import { NO_LINKS } from './table';
import { UNWATCHED } from '../common/task';
import { rowOfId } from './keys';

const { groups, clans, units, links } = createQueryWorld();

describe('referencesTo', () => {
  it('counts keys and arrays, and a conditional key only where it is one', async () => {
    expect(await referencesTo(clans, 1, units, links, UNWATCHED)).toEqual([
      { column: 'Clan', count: 2, filter: 'Clan=72' },
      { column: 'Enemies', count: 1, filter: 'Enemies=72' },
      { column: 'Misc', count: 1, filter: 'Misc.Clan.ID=72' },
    ]);
  });

  it('counts masks', async () => {
    expect(await referencesTo(groups, 0, units, NO_LINKS, UNWATCHED)).toEqual([
      { column: 'Hates', count: 1, filter: 'Hates&0x2' },
      { column: 'Misc', count: 1, filter: 'Misc.Group.#=0' },
    ]);
  });

  it('counts 0 only where it means a row', async () => {
    const maps = tableOf('Map', { ID: 'id' }, [{ ID: 0 }]);
    const key = { kind: 'key', table: 'map' };
    const areas = tableOf(
      'Area',
      { Map: { reading: { ...key, zeroIsRow: true } }, Other: { reading: key } },
      [{}],
    );
    expect(await referencesTo(maps, 0, areas, linksOf(maps), UNWATCHED)).toEqual([
      { column: 'Map', count: 1, filter: 'Map=0' },
    ]);
  });

  it.runIf(hasShared)('finds the templates that point at Faction 72 in 3.3.5', async () => {
    const corpus = await openCorpus('3.3.5');
    const faction = corpus.table('Faction');
    const templates = corpus.table('FactionTemplate');
    const references = await referencesTo(faction, rowOfId(faction, 72), templates, corpus.links, UNWATCHED);
    expect(references.map(({ column, count }) => `${column} ${count}`)).toEqual([
      'Faction 5',
      'Enemies 2',
      'Friend 6',
    ]);
  });
});
