import { groupBy } from '../../../common/collections';
import { FLAG, GROUP, type Template } from '../template';
import { namesIn, type World } from '../world';

export type Order = 'similar' | 'id' | 'name';

/** A row or a column: one template, or those of a faction. Never empty. */
export type Line = readonly Template[];

interface Band {
  readonly label: string;
  readonly start: number;
  readonly end: number;
}

export interface AxisLabels {
  readonly names: readonly string[];
  /** Template keys, or Faction IDs when grouped. */
  readonly ids: readonly string[];
  /** The keys of each line's templates. */
  readonly keys: readonly (readonly string[])[];
  /** The sides, when the order keeps them together. */
  readonly bands: readonly Band[];
}

type Comparison = (a: Template, b: Template) => number;

/** Players stand with their side. */
function sideOf({ factionGroup }: Template): number {
  return (factionGroup & ~GROUP.player || factionGroup) >>> 0;
}

/** The great sides come first, then players of no side, then those of no group. */
function sideRank(template: Template): number {
  const side = sideOf(template);
  return side > GROUP.player ? side : 2 ** 32 + 1 - side;
}

// The masks decide all of a row and a column but the few cells that lists name, so equal masks make a
// block, and sorting by them needs no comparison of rows.
const BEHAVIOUR: readonly ((template: Template) => number)[] = [
  sideRank,
  ({ flags }) => flags & FLAG.hostileByDefault,
  ({ factionGroup }) => -(factionGroup & GROUP.player),
  ({ enemyGroup }) => enemyGroup & (GROUP.player | GROUP.alliance | GROUP.horde),
  ({ enemyGroup }) => enemyGroup,
  ({ friendGroup }) => friendGroup,
  ({ faction }) => faction,
];

function compareBehaviour(a: Template, b: Template): number {
  for (const keyOf of BEHAVIOUR) {
    const difference = keyOf(a) - keyOf(b);
    if (difference !== 0) return difference;
  }
  return 0;
}

function comparisonFor(order: Order, byFaction: boolean): Comparison {
  if (order === 'similar') return compareBehaviour;
  if (order === 'id') return (a, b) => (byFaction ? a.faction - b.faction : 0);
  const collator = new Intl.Collator(undefined, { numeric: true });
  return (a, b) => collator.compare(a.ref.name, b.ref.name);
}

/** `templates` come in ascending ID, which settles ties. A faction stands where its first template would. */
export function arrange(templates: readonly Template[], order: Order, byFaction: boolean): Line[] {
  const compare = comparisonFor(order, byFaction);
  const lines = byFaction
    ? [...groupBy(templates, ({ faction }) => faction).values()]
    : templates.map((template) => [template]);
  return lines.sort(([a], [b]) => (a && b ? compare(a, b) : 0));
}

function bandsOf(world: World, leaders: readonly Template[]): Band[] {
  let end = 0;
  return [...groupBy(leaders, sideOf)].map(([side, members]) => {
    end += members.length;
    const label = namesIn(world.groupBits, side).join(' + ') || 'No group';
    return { label, start: end - members.length, end };
  });
}

export function labelsOf(world: World, lines: readonly Line[], order: Order, byFaction: boolean): AxisLabels {
  const leaders = lines.flatMap((line) => line.slice(0, 1));
  return {
    names: leaders.map(({ ref }) => ref.name),
    ids: leaders.map(({ ref }) => (byFaction ? String(ref.faction) : ref.key)),
    keys: lines.map((line) => line.map(({ ref }) => ref.key)),
    bands: order === 'similar' ? bandsOf(world, leaders) : [],
  };
}
