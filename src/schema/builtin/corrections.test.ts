import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { storedText } from '../../query/table';
import { dropOf, openDrops } from '../../testing/open-drops';
import { hasShared, sharedPath } from '../../testing/shared-folder';

describe.runIf(hasShared)('where the data overrules WoWDBDefs, or a layout is rare', () => {
  it.each([
    ['cases/float-as-int', 'Map', { Unk1: '0.74', Unk2: '0.34', Unk4: '1' }],
    ['cases/early-faction', 'Faction', { Name_lang: 'Amber Bay', ReputationIndex: '-1' }],
    ['corpus/3.3.5', 'LightParams', { Glow: '0.2', WaterShallowAlpha: '0.5', OceanDeepAlpha: '1' }],
  ])('%s has the right first row of %s', async (folder, name, expected) => {
    const bytes = new Uint8Array(readFileSync(sharedPath(folder, `${name}.dbc`)));
    const table = await (await openDrops([dropOf({ [`${name}.dbc`]: bytes })])).table(name);
    const cells = table.columns.map((column) => [column.name, storedText(table, column, 0)]);
    expect(Object.fromEntries(cells)).toMatchObject(expected);
  });
});
