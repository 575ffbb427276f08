import type { RecordIndex } from '../../formats/table-file';
import { bitOfRow, rawBits } from '../../query/flag-bits';
import { addressOf, type RowAddress } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import { NO_LINKS, type Table } from '../../query/table';
import { CLASS_MASK, RACE_MASK } from '../../schema/builtin/shared-readings';
import { createTemplate, type Template } from './template';

export interface ReputationSlot {
  readonly races: bigint;
  readonly classes: bigint;
  readonly base: number;
  readonly flags: number;
}

export interface FactionRef {
  readonly id: number;
  readonly name: string;
  /** Undefined when no row of Faction has this ID. */
  readonly address?: RowAddress;
}

export interface Faction {
  readonly ref: FactionRef;
  readonly parent: number;
  /** Undefined for a faction without reputation. */
  readonly slots?: readonly ReputationSlot[];
}

function recordsOf(table: Table): RecordIndex[] {
  return Array.from({ length: table.rowCount }, (_, row) => row);
}

/** Reads 0 where this build has no such column. */
function numberReader(table: Table, name: string, element = 0): (row: RecordIndex) => number {
  return table.find(name)[element]?.cell.read ?? (() => 0);
}

function listReader(table: Table, name: string): (row: RecordIndex) => number[] {
  const columns = table.find(name);
  return (row) => columns.map((column) => column.cell.read(row));
}

function slotReader(table: Table, slot: number): (row: RecordIndex) => ReputationSlot {
  // From 12.0.5 a slot's race mask is a column of its own, of two words.
  const split = table.find(`ReputationRaceMasks${slot}`);
  const raceWords = split.length > 0 ? split : table.find('ReputationRaceMask').slice(slot, slot + 1);
  const classes = table.find('ReputationClassMask')[slot];
  const base = numberReader(table, 'ReputationBase', slot);
  const flags = numberReader(table, 'ReputationFlags', slot);
  return (row) => ({
    races: raceWords.reduce((mask, word, at) => mask | (rawBits(word, row) << BigInt(32 * at)), 0n),
    classes: classes ? rawBits(classes, row) : 0n,
    base: base(row) | 0,
    flags: flags(row),
  });
}

/** By ID. Where an ID repeats, the first row counts, as it does for a foreign key. */
export function readFactions(table: Table): Map<number, Faction> {
  const readId = numberReader(table, 'ID');
  const readIndex = numberReader(table, 'ReputationIndex');
  const readParent = numberReader(table, 'ParentFactionID');
  const slots = table.find('ReputationBase').map((_, slot) => slotReader(table, slot));
  const factions = new Map<number, Faction>();
  for (const row of recordsOf(table)) {
    const id = readId(row);
    if (factions.has(id)) continue;
    factions.set(id, {
      ref: { id, name: rowLabel(table, row, NO_LINKS) || `Faction ${id}`, address: addressOf(table, row) },
      parent: readParent(row),
      slots: (readIndex(row) | 0) >= 0 ? slots.map((read) => read(row)) : undefined,
    });
  }
  return factions;
}

/** In ascending ID, then in file order. */
export function readTemplates(table: Table, nameOf: (faction: number) => string): Template[] {
  const readId = numberReader(table, 'ID');
  const read = {
    faction: numberReader(table, 'Faction'),
    flags: numberReader(table, 'Flags'),
    factionGroup: numberReader(table, 'FactionGroup'),
    friendGroup: numberReader(table, 'FriendGroup'),
    enemyGroup: numberReader(table, 'EnemyGroup'),
    enemies: listReader(table, 'Enemies'),
    friends: listReader(table, 'Friend'),
  };
  const seen = new Map<number, number>();
  return recordsOf(table)
    .sort((a, b) => readId(a) - readId(b))
    .map((row) => {
      const id = readId(row);
      const copy = (seen.get(id) ?? 0) + 1;
      seen.set(id, copy);
      const faction = read.faction(row);
      const fields = {
        faction,
        flags: read.flags(row) | 0,
        factionGroup: read.factionGroup(row) | 0,
        friendGroup: read.friendGroup(row) | 0,
        enemyGroup: read.enemyGroup(row) | 0,
        enemies: read.enemies(row),
        friends: read.friends(row),
      };
      const key = copy === 1 ? String(id) : `${id}.${copy}`;
      return createTemplate(
        fields,
        { key, id, faction, name: nameOf(faction), address: addressOf(table, row) },
        row,
      );
    });
}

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
