import { groupBy } from '../../common/collections';
import { byNearness, type Difference } from './differences';
import { verdictOf, type Pair } from './explain';
import type { FactionRef, Race } from './read-tables';
import { playableRaces, playerOf, stanceToward, type Stance } from './reputation';
import { reactionOf, type Rule } from './rules';
import { listed, type Reaction, type Template, type TemplateRef } from './template';
import { factionRef, hasReputation, namesIn, type World } from './world';

export type RelationName = 'attacks' | 'attackedBy' | 'likes' | 'likedBy';

/** The templates of one faction that stand in a relation. */
export interface FactionRelation {
  readonly faction: FactionRef;
  /** How many templates the faction has in all. */
  readonly templateCount: number;
  readonly reasons: readonly { readonly reason: string; readonly templates: readonly TemplateRef[] }[];
}

interface NearTemplate {
  readonly template: TemplateRef;
  readonly differences: readonly Difference[];
  /** How many reactions, to it and from it, would change if it were used instead. */
  readonly changedReactions: number;
}

export interface Profile {
  readonly template: TemplateRef;
  /** Its faction, then that faction's parents. */
  readonly lineage: readonly FactionRef[];
  readonly hasReputation: boolean;
  /** By column: the names of the bits that are set, and the factions that are listed. */
  readonly bits: Readonly<Record<string, readonly string[]>>;
  readonly lists: Readonly<Record<string, readonly FactionRef[]>>;
  readonly siblings: readonly TemplateRef[];
  readonly stances: readonly (Stance & { readonly race: Race })[];
  readonly relations: Readonly<Record<RelationName, readonly FactionRelation[]>>;
  readonly nearest: readonly NearTemplate[];
}

const NEAREST_COUNT = 6;

function lineageOf(world: World, faction: number): FactionRef[] {
  const ids = new Set([faction]);
  // A set visits what is added to it, once, so a loop of parents ends.
  for (const id of ids) ids.add(world.factions.get(id)?.parent || id);
  return [...ids].map((id) => factionRef(world, id));
}

function relation(
  world: World,
  rule: Rule,
  wanted: Reaction,
  pairWith: (other: Template) => Pair,
): FactionRelation[] {
  const byFaction = groupBy(world.templates, ({ faction }) => faction);
  const collator = new Intl.Collator();
  // A faction that a list names is a tie that someone chose, and comes before the many that masks sweep in.
  const isNamed = (faction: number): boolean =>
    (byFaction.get(faction) ?? []).some((other) => {
      const { a, b } = pairWith(other);
      return listed(wanted === 'hostile' ? a.enemies : a.friends).includes(b.faction);
    });
  return [...byFaction]
    .map(([faction, members]) => {
      const related = members
        .map((other) => ({ ref: other.ref, ...verdictOf(rule, pairWith(other)) }))
        .filter(({ reaction }) => reaction === wanted);
      const reasons = [...groupBy(related, ({ reason }) => reason)].map(([reason, found]) => ({
        reason,
        templates: found.map(({ ref }) => ref),
      }));
      return {
        faction: factionRef(world, faction),
        templateCount: members.length,
        reasons,
        isNamed: isNamed(faction),
      };
    })
    .filter(({ reasons }) => reasons.length > 0)

    .sort(
      (a, b) => Number(b.isNamed) - Number(a.isNamed) || collator.compare(a.faction.name, b.faction.name),
    );
}

function changedReactions(world: World, rule: Rule, from: Template, to: Template): number {
  return world.templates.reduce(
    (count, other) =>
      count +
      Number(reactionOf(rule, from, other) !== reactionOf(rule, to, other)) +
      Number(reactionOf(rule, other, from) !== reactionOf(rule, other, to)),
    0,
  );
}

export function profileOf(world: World, rule: Rule, template: Template, classId?: number): Profile {
  const outward = (other: Template): Pair => ({ world, a: template, b: other });
  const inward = (other: Template): Pair => ({ world, a: other, b: template });
  return {
    template: template.ref,
    lineage: lineageOf(world, template.faction),
    hasReputation: hasReputation(world, template),
    bits: {
      Flags: namesIn(world.flagBits, template.flags),
      FactionGroup: namesIn(world.groupBits, template.factionGroup),
      FriendGroup: namesIn(world.groupBits, template.friendGroup),
      EnemyGroup: namesIn(world.groupBits, template.enemyGroup),
    },
    lists: {
      Enemies: listed(template.enemies).map((id) => factionRef(world, id)),
      Friend: listed(template.friends).map((id) => factionRef(world, id)),
    },
    siblings: world.templates
      .filter((other) => other !== template && other.faction === template.faction)
      .map(({ ref }) => ref),
    stances: playableRaces(world).flatMap((race) => {
      const player = playerOf(world, race.id, classId);
      return player ? { race, ...stanceToward(world, rule, template, player) } : [];
    }),
    relations: {
      attacks: relation(world, rule, 'hostile', outward),
      attackedBy: relation(world, rule, 'hostile', inward),
      likes: relation(world, rule, 'friendly', outward),
      likedBy: relation(world, rule, 'friendly', inward),
    },
    nearest: byNearness(world, template, world.templates)
      .slice(0, NEAREST_COUNT)
      .map((near) => ({
        template: near.template.ref,
        differences: near.differences,
        changedReactions: changedReactions(world, rule, template, near.template),
      })),
  };
}
