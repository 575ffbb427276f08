import { writeWdbc, type CellValue } from '../../src/formats/write-wdbc';
import { floatField, idField, intField, stringField } from '../../src/formats/stored-fields';
import { sampleFiles } from '../../src/workspace/sample/sample-files';
import type { NamedBytes } from './app';

export function sampleFile(table: string): NamedBytes {
  const file = sampleFiles().find(({ name }) => name === `${table}.dbc`);
  if (!file) throw new Error(`The sample has no ${table}.`);
  return file;
}

/** A 3.3.5a FactionGroup with these names, by locale slot, for IDs from 1. */
export function factionGroup(names: readonly (readonly string[])[], name = 'FactionGroup.dbc'): NamedBytes {
  const fields = [idField(), intField(), stringField(), stringField(16), intField()];
  return {
    name,
    bytes: writeWdbc(
      fields,
      names.map((slots, bit) => [bit + 1, bit, `Group${bit}`, slots, 0]),
    ),
  };
}

/** A table that no definition knows: ID, a count, a float and a name. */
export function lanterns(name = 'Lantern.dbc'): NamedBytes {
  const rows = [
    [1, 3000, 0.1, 'Paper lantern'],
    [2, -1, 2.5, 'Storm lantern'],
    [3, 70_000, 12, 'Fen light'],
  ];
  return { name, bytes: writeWdbc([idField(), intField(), floatField(), stringField()], rows) };
}

export const LANTERN_DBD = `COLUMNS
int ID
int Oil
float Radius
string Title

BUILD 3.3.5.12340
$id$ID<32>
Oil<32>
Radius
Title
`;

export function textFile(name: string, text: string): NamedBytes {
  return { name, bytes: new TextEncoder().encode(text) };
}

function oneRow(
  name: string,
  cellCount: number,
  cells: Record<number, CellValue>,
  floats: number[] = [],
): NamedBytes {
  const fields = Array.from({ length: cellCount }, (_, cell) =>
    floats.includes(cell) ? floatField() : intField(),
  );
  return { name, bytes: writeWdbc(fields, [fields.map((_, cell) => cells[cell] ?? 0)]) };
}

/** One 3.3.5a spell with its cast time, duration and range, written by cell number and not through our layouts. */
export function spellFiles(): NamedBytes[] {
  const spell = { 0: 133, 4: 0x40, 28: 16, 40: 31, 46: 35, 71: 2, 72: 6, 96: 3, 136: 'Ember Bolt', 225: 0x4 };
  return [
    oneRow('Spell.dbc', 234, spell),
    oneRow('SpellCastTimes.dbc', 4, { 0: 16, 1: 1500, 3: 1500 }),
    oneRow('SpellDuration.dbc', 4, { 0: 31, 1: 8000, 3: 8000 }),
    oneRow('SpellRange.dbc', 40, { 0: 35, 3: 35, 4: 35, 6: 'Medium' }, [1, 2, 3, 4]),
  ];
}
