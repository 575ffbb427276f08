import { FileError } from '../../common/errors';
import type { RecordIndex } from '../../formats/table-file';
import { formatCount } from '../../common/wording';
import { cellValue, type Badge } from '../../query/cell-value';
import { rowLabel } from '../../query/row-label';
import { NO_LINKS, type Column, type Table } from '../../query/table';
import { STAND, type Link } from './fallbacks';
import { knownName } from './known-names';

export interface Animation extends Link {
  readonly record: RecordIndex;
  /** From 7.3 on the table has no names, so all but the well-known ones are empty. */
  readonly name: string;
  /** The name is the viewer's, not the file's. */
  readonly isOurName: boolean;
  /** How its fallback is played in its place, as in `plays backwards`. */
  readonly playback: readonly string[];
  /** Its own ID, or that of its twin on the ground. Undefined before 3.0, which has no twins. */
  readonly behavior?: number;
  readonly tier?: number;
}

export const ANIMATION_TABLE = 'AnimationData';
/** Ten times what today's client has. */
export const MAX_ANIMATIONS = 20_000;

// By bit of Flags. A bit counts only in the builds that have a name for it.
const PLAYBACK: ReadonlyMap<string, string> = new Map([
  ['0x10', 'plays backwards'],
  ['0x20', 'holds the last frame'],
  ['0x80', 'plays variation zero'],
]);
const WEAPON_BITS: ReadonlySet<string> = new Set(['0x8', '0x800', '0x1000']);

const FLYING_TIER = 3;

function badgesIn(table: Table, column: Column | undefined, record: RecordIndex): readonly Badge[] {
  const value = column && cellValue(table, column, record, NO_LINKS);
  return value?.kind === 'flags' ? value.badges : [];
}

/** The bits that are set in a column, or in the first word of an array. */
function badgesAt(table: Table, name: string, record: RecordIndex): readonly Badge[] {
  return badgesIn(table, table.find(name)[0], record);
}

export interface FlagWord {
  readonly column: string;
  readonly badges: readonly Badge[];
}

/** The bits that are set in each word of Flags, of which there are two from 8.0 on. */
export function flagWords(table: Table, record: RecordIndex): FlagWord[] {
  return table
    .find('Flags')
    .map((column) => ({ column: column.name, badges: badgesIn(table, column, record) }));
}

/** From WeaponFlags, or from the bits of Flags that took its place in 4.x. */
export function weaponHandling(table: Table, record: RecordIndex): Badge[] {
  return [
    ...badgesAt(table, 'WeaponFlags', record),
    ...badgesAt(table, 'Flags', record).filter(({ hex, flag }) => flag && WEAPON_BITS.has(hex)),
  ];
}

/** Throws a `FileError` for a table that has no fallbacks to follow, or too many. */
export function readAnimations(table: Table): Animation[] {
  const { idColumn, rowCount } = table;
  const [[fallback], [behavior], [tier]] = [
    table.find('Fallback'),
    table.find('BehaviorID'),
    table.find('BehaviorTier'),
  ];
  if (!idColumn || !fallback) {
    throw new FileError(
      'unreadable',
      `No known layout of ${table.name} suits this file, so its ID and Fallback columns are not known. ` +
        `Choose its build, or drop a ${table.name}.dbd that describes it.`,
    );
  }
  if (rowCount > MAX_ANIMATIONS) {
    throw new FileError(
      'limit',
      `${table.name} has ${formatCount(rowCount)} rows, and fallbacks are followed for at most ${formatCount(MAX_ANIMATIONS)}.`,
    );
  }
  const hasNames = table.find('Name').length > 0;
  return Array.from({ length: rowCount }, (_, record) => {
    const id = idColumn.cell.read(record);
    const own = rowLabel(table, record, NO_LINKS);
    const twins = { behavior: behavior?.cell.read(record), tier: tier?.cell.read(record) };
    const groundTwin = twins.tier === FLYING_TIER ? twins.behavior : undefined;
    const ours = !own && (!hasNames || id === STAND) ? knownName(id, groundTwin) : undefined;
    return {
      record,
      id,
      name: ours ?? own,
      isOurName: ours !== undefined,
      fallback: fallback.cell.read(record) >>> 0,
      playback: badgesAt(table, 'Flags', record).flatMap(
        ({ hex, flag }) => (flag && PLAYBACK.get(hex)) ?? [],
      ),
      ...twins,
    };
  });
}

export interface Twin {
  readonly animation: Animation;
  /** What it is to the animation that was asked about, as in `Flying twin`. */
  readonly relation: string;
}

const TIER_NAMES: ReadonlyMap<number | undefined, string> = new Map([
  [0, 'Ground twin'],
  [FLYING_TIER, 'Flying twin'],
]);

/** The animation that this one behaves as, and those that behave as this one. */
export function twinsOf(chosen: Animation, all: Iterable<Animation>): Twin[] {
  return [...all]
    .filter(({ id, behavior }) => id !== chosen.id && (id === chosen.behavior || behavior === chosen.id))
    .map((animation) => {
      const acrossTiers = TIER_NAMES.get(animation.tier) ?? `Twin in tier ${animation.tier}`;
      return { animation, relation: animation.tier === chosen.tier ? 'Same behaviour' : acrossTiers };
    });
}
