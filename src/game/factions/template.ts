import type { RecordIndex } from '../../formats/table-file';
import type { RowAddress } from '../../query/keys';

export type Reaction = 'neutral' | 'hostile' | 'friendly';

/** The bits of the three masks that every build agrees on. */
export const GROUP = { player: 0x1, alliance: 0x2, horde: 0x4, monster: 0x8 } as const;
export const FLAG = { contestedGuard: 0x1000, hostileByDefault: 0x2000 } as const;

/** What the rules read of a FactionTemplate row. */
export interface TemplateFields {
  readonly faction: number;
  readonly flags: number;
  readonly factionGroup: number;
  readonly friendGroup: number;
  readonly enemyGroup: number;
  /** Faction IDs as stored, zeros included. */
  readonly enemies: readonly number[];
  readonly friends: readonly number[];
}

/** All that is needed to name a template and link to it. */
export interface TemplateRef {
  /** How a URL names it: its ID, or `54.2` for the second row with the ID 54. */
  readonly key: string;
  readonly id: number;
  readonly faction: number;
  readonly name: string;
  readonly address: RowAddress;
}

export interface Template extends TemplateFields {
  readonly ref: TemplateRef;
  readonly record: RecordIndex;
  /** A bit for its faction, and the bits of all that it lists: most pairs share none, and skip the lists. */
  readonly factionHash: number;
  readonly listHash: number;
}

// Thirty bits stay a small integer in every engine.
const HASH_BITS = 30;

/** Faction 0 is on nobody's list. */
function hashOf(faction: number): number {
  return faction === 0 ? 0 : 1 << ((faction >>> 0) % HASH_BITS);
}

export function createTemplate(fields: TemplateFields, ref: TemplateRef, record: RecordIndex): Template {
  const { faction, flags, factionGroup, friendGroup, enemyGroup, enemies, friends } = fields;
  return {
    faction,
    flags,
    factionGroup,
    friendGroup,
    enemyGroup,
    enemies,
    friends,
    ref,
    record,
    factionHash: hashOf(faction),
    listHash: [...enemies, ...friends].reduce((hash, entry) => hash | hashOf(entry), 0),
  };
}

export function listed(list: readonly number[]): number[] {
  return [...new Set(list)].filter((faction) => faction !== 0);
}
