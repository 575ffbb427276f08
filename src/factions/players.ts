import { bitOfRow } from '../query/flag-bits';
import { rowLabel } from '../query/row-label';
import { NO_LINKS, type Table } from '../query/table';
import { CLASS_MASK, RACE_MASK } from '../schema/builtin/player-masks';
import { numberReader, recordsOf } from './read-tables';

export interface PlayerClass {
  readonly id: number;
  readonly name: string;
  /** Its bit number in a mask. */
  readonly bit: number;
}

export interface Race extends PlayerClass {
  /** The ID of its players' template. */
  readonly template: number;
}

const NOT_PLAYABLE = 0x1;

/** The player template of each classic race, by race ID. */
const CLASSIC_TEMPLATES: Readonly<Record<number, number>> = {
  1: 1,
  2: 2,
  3: 3,
  4: 4,
  5: 5,
  6: 6,
  7: 115,
  8: 116,
  10: 1610,
  11: 1629,
};

/** The playable races; without the table, the classic ones. */
export function readRaces(table: Table | undefined): Race[] {
  if (!table) {
    return RACE_MASK.flags.flatMap(({ bit, name }) => {
      const template = CLASSIC_TEMPLATES[bit + 1];
      return template === undefined ? [] : { id: bit + 1, name, bit, template };
    });
  }
  const readId = numberReader(table, 'ID');
  const readFlags = numberReader(table, 'Flags');
  const readTemplate = numberReader(table, 'FactionID');
  return recordsOf(table).flatMap((row) => {
    const bit = bitOfRow(RACE_MASK, table, row);
    if (bit === undefined || readFlags(row) & NOT_PLAYABLE) return [];
    const id = readId(row);
    return { id, name: rowLabel(table, row, NO_LINKS) || `Race ${id}`, bit, template: readTemplate(row) };
  });
}

/** Without the table, the classic classes. */
export function readClasses(table: Table | undefined): PlayerClass[] {
  if (!table) return CLASS_MASK.flags.map(({ bit, name }) => ({ id: bit + 1, name, bit }));
  const readId = numberReader(table, 'ID');
  return recordsOf(table).flatMap((row) => {
    const bit = bitOfRow(CLASS_MASK, table, row);
    const id = readId(row);
    return bit === undefined ? [] : { id, name: rowLabel(table, row, NO_LINKS) || `Class ${id}`, bit };
  });
}
