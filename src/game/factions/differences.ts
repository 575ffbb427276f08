import { factionText } from './explain';
import { listed, type Template } from './template';
import { namesIn, type World } from './world';

export interface Difference {
  readonly column: string;
  readonly gained: readonly string[];
  readonly lost: readonly string[];
}

type Extra = (world: World, template: Template, other: Template) => string[];

function extraBits(field: 'flags' | 'factionGroup' | 'friendGroup' | 'enemyGroup'): Extra {
  return (world, template, other) =>
    namesIn(field === 'flags' ? world.flagBits : world.groupBits, template[field] & ~other[field]);
}

function extraFactions(read: (template: Template) => readonly number[]): Extra {
  return (world, template, other) =>
    listed(read(template))
      .filter((faction) => !read(other).includes(faction))
      .map((faction) => factionText(world, faction));
}

function extraEntries(field: 'enemies' | 'friends'): Extra {
  const factions = extraFactions((template) => template[field]);
  // One core takes such a list for empty, so it is more than a matter of order.
  const startsEmpty = (template: Template): boolean => !template[field][0] && template[field].some(Boolean);
  return (world, template, other) => [
    ...factions(world, template, other),
    ...(startsEmpty(template) && !startsEmpty(other) ? ['a first entry of 0'] : []),
  ];
}

/** For each column, what one template has and the other lacks. */
const COLUMNS: Readonly<Record<string, Extra>> = {
  Faction: extraFactions(({ faction }) => [faction]),
  Flags: extraBits('flags'),
  FactionGroup: extraBits('factionGroup'),
  FriendGroup: extraBits('friendGroup'),
  EnemyGroup: extraBits('enemyGroup'),
  Enemies: extraEntries('enemies'),
  Friend: extraEntries('friends'),
};

/** What `to` has gained and lost against `from`. The order within a list is no difference. */
export function differences(world: World, from: Template, to: Template): Difference[] {
  return Object.entries(COLUMNS)
    .map(([column, extra]) => ({ column, gained: extra(world, to, from), lost: extra(world, from, to) }))
    .filter(({ gained, lost }) => gained.length + lost.length > 0);
}

export interface Neighbour {
  readonly template: Template;
  readonly differences: readonly Difference[];
}

/** A group decides hundreds of reactions, a list entry a few, and most flags none. */
const WEIGHTS: Readonly<Record<string, number>> = { FactionGroup: 4, FriendGroup: 4, EnemyGroup: 4 };

function distanceOf(found: readonly Difference[]): number {
  return found.reduce(
    (sum, { column, gained, lost }) => sum + (WEIGHTS[column] ?? 1) * (gained.length + lost.length),
    0,
  );
}

/** The candidates other than `from`, the most alike first. */
export function byNearness(world: World, from: Template, candidates: readonly Template[]): Neighbour[] {
  return candidates
    .filter((template) => template !== from)
    .map((template) => {
      const found = differences(world, from, template);
      return { template, differences: found, distance: distanceOf(found) };
    })
    .sort((a, b) => a.distance - b.distance);
}
