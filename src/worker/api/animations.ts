import {
  chainOf,
  fallbackTree,
  indexById,
  loopsOf,
  STAND,
  type Chain,
  type TreeNode,
} from '../../game/animations/fallbacks';
import {
  ANIMATION_TABLE,
  flagWords,
  readAnimations,
  twinsOf,
  weaponHandling,
  type Animation,
  type FlagWord,
  type Twin,
} from '../../game/animations/read-animations';
import type { Badge, RowLink } from '../../query/cell-value';
import { addressOf, rowAt, type RowAddress } from '../../query/keys';
import type { Table } from '../../query/table';
import type { Derived } from '../../workspace/derived';
import type { Request } from '../protocol';

export interface AnimationTree {
  readonly nodes: readonly TreeNode<Animation>[];
  readonly loops: readonly (readonly Animation[])[];
  /** Rows that are left out because an earlier row has their ID. */
  readonly repeatedCount: number;
}

export interface AnimationDetails {
  readonly animation: Animation;
  readonly link: RowLink;
  readonly chain: Chain<Animation>;
  /** What the chain's last row names: the step that a loop returns to, or Stand's unused fallback. */
  readonly beyond?: Animation;
  readonly flags: readonly FlagWord[];
  readonly weapons: readonly Badge[];
  /** Undefined in builds that have no twins. */
  readonly twins?: readonly Twin[];
}

interface Loaded {
  readonly table: Table;
  readonly all: readonly Animation[];
  readonly byId: ReadonlyMap<number, Animation>;
}

const ANIMATIONS: Derived<Loaded> = { max: 1 };

function load({ workspace }: Request): Promise<Loaded> {
  return workspace.derive(ANIMATIONS, '', async (reading) => {
    const table = await reading.table(ANIMATION_TABLE);
    const all = readAnimations(table);
    return { table, all, byId: indexById(all) };
  });
}

export async function tree(request: Request, _params: object): Promise<AnimationTree> {
  const { all, byId } = await load(request);
  return { nodes: fallbackTree(byId), loops: loopsOf(byId), repeatedCount: all.length - byId.size };
}

/** Null when there is no such row. */
export async function details(request: Request, address: RowAddress): Promise<AnimationDetails | null> {
  const { table, all, byId } = await load(request);
  const animation = all[rowAt(table, address) ?? -1];
  if (!animation) return null;
  const chain = chainOf(animation, byId);
  const beyond = byId.get(chain.steps.at(-1)?.fallback ?? STAND);
  return {
    animation,
    link: { table: table.name, address: addressOf(table, animation.record) },
    chain,
    beyond: beyond?.id === STAND ? undefined : beyond,
    flags: flagWords(table, animation.record),
    weapons: weaponHandling(table, animation.record),
    twins: animation.behavior === undefined ? undefined : twinsOf(animation, byId.values()),
  };
}
