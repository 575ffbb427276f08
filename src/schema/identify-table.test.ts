import { describe, expect, it } from 'vitest';
import { tableHash } from '../formats/table-hash';
import { createDefinitions } from './definitions';
import { identifyTable } from './identify-table';

const known = ['Faction', 'FactionGroup', 'Achievement', 'ItemSparse', 'Item-sparse'].map((name) => ({
  name,
}));
const definitions = createDefinitions({ known });

describe('identifyTable', () => {
  it.each([
    ['dbc/FACTION.DBC', 'Faction'],
    ['FactionGroup (1).DBC', 'FactionGroup'],
    ['Faction - Copy.dbc', 'Faction'],
    ['Copy of faction.dbc', 'Faction'],
    ['Faction — копия.dbc', 'Faction'],
    ['Faction-副本.dbc', 'Faction'],
    ['Factionのコピー.dbc', 'Faction'],
    ['Faction（1）.dbc', 'Faction'],
    ['Faction Group (1).dbc', 'FactionGroup'],
    ['Faction.dbd.txt', 'Faction'],
    ['Achievement.WDC1.db2', 'Achievement'],
    ['Achievement_Category.dbc', 'Achievement_Category'],
    ['My Table (2).dbc', 'My Table (2)'],
  ])('takes %s for %s', (fileName, table) => {
    expect(identifyTable(fileName, undefined, definitions)).toBe(table);
  });

  it.each([
    ['1234.db2', 'Achievement', 'Achievement'],
    ['Faction.db2', 'Achievement', 'Achievement'],
    ['Unheard (1).db2', 'Unheard', 'Unheard'],
    ['item-sparse.db2', 'ItemSparse', 'Item-sparse'],
    ['itemsparse.db2', 'ItemSparse', 'ItemSparse'],
  ])('takes %s with the hash of %s for %s', (fileName, hashed, table) => {
    const header = { format: 'WDB2', matchBy: 'cells-and-size', tableHash: tableHash(hashed) };
    expect(identifyTable(fileName, header, definitions)).toBe(table);
  });
});
