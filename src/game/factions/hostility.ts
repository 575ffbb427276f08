import { groupBy } from '../../common/collections';
import { counterpart } from './changes';
import type { Verdict } from './explain';
import type { FactionRef, Race } from './read-tables';
import {
  allPlayers,
  playableRaces,
  playersText,
  stanceToward,
  standingWith,
  type Player,
  type PlayerChoice,
} from './reputation';
import { reactionOf, type Rule } from './rules';
import { GROUP, type Template, type TemplateRef } from './template';
import { factionRef, hasReputation, templateOfRace, type World } from './world';

export type PlayerSide = 'alliance' | 'horde';

export interface SidedRace extends Race {
  readonly side?: PlayerSide;
}

/** A race wins over a side. What is left out stands for all. */
export interface HostilityQuestion extends PlayerChoice {
  readonly side?: PlayerSide;
  readonly countsReputation: boolean;
}

export interface HostileTemplate {
  readonly template: TemplateRef;
  /** The characters that put it on this list, unless they are all who were asked about. */
  readonly only?: string;
  /** The first of them, whom `after` is about. */
  readonly example: Required<PlayerChoice> & { readonly template: string };
  readonly after: Verdict;
  readonly isByReputation: boolean;
  /** As any monster does. Those that take a side come first in a list, being what a mod may have missed. */
  readonly attacksEveryRace: boolean;
}

/** Who attacks new characters, after a change and before it. One template can be on two lists, for different races. */
export type Hostility = Readonly<Record<'still' | 'newly' | 'noLonger', readonly HostileTemplate[]>>;

const SIDE_OF_GROUP: Readonly<Record<number, PlayerSide>> = {
  [GROUP.alliance]: 'alliance',
  [GROUP.horde]: 'horde',
};

function sidesByMask(world: World): Map<number, PlayerSide> {
  return new Map(
    world.races.flatMap((race) => {
      const groups = templateOfRace(world, race)?.factionGroup ?? 0;
      const side = SIDE_OF_GROUP[groups & (GROUP.alliance | GROUP.horde)];
      return side ? [[race.id, side] as const] : [];
    }),
  );
}

/** The playable races with their sides. A mod that joins the sides rewrites the masks, so the files that have two count. */
export function sidedRaces(world: World, before: World): SidedRace[] {
  const known = [before, world].map(sidesByMask).filter((sides) => new Set(sides.values()).size === 2);
  return playableRaces(world).map((race) => ({
    ...race,
    side: known.find((sides) => sides.has(race.id))?.get(race.id),
  }));
}

/** The same characters in another set of files, where it has them. */
function playersIn(other: World, players: readonly Player[]): (Player | undefined)[] {
  const keyOf = ({ race, playerClass }: Player): string => `${race.id} ${playerClass.id}`;
  const byKey = new Map(allPlayers(other).map((player) => [keyOf(player), player]));
  return players.map((player) => byKey.get(keyOf(player)));
}

/** Whether a template attacks each of the characters. Reputation is worked out once for a faction. */
function attackTester(
  world: World,
  rule: Rule,
  players: readonly (Player | undefined)[],
  countsReputation: boolean,
): (template: Template) => boolean[] {
  const byFaction = new Map<number, boolean[]>();
  return (template) => {
    if (!countsReputation || !hasReputation(world, template))
      return players.map((player) => !!player && reactionOf(rule, template, player.template) === 'hostile');
    const { faction } = template;
    const attacks =
      byFaction.get(faction) ??
      players.map((player) => !!player && standingWith(world, rule, faction, player)?.reaction === 'hostile');
    byFaction.set(faction, attacks);
    return attacks;
  };
}

function playersAskedAbout(world: World, before: World, question: HostilityQuestion): Player[] {
  const races = sidedRaces(world, before).filter(({ id, side }) =>
    question.race === undefined ? (question.side ?? side) === side : id === question.race,
  );
  return allPlayers(world).filter(
    ({ race, playerClass }) =>
      races.some(({ id }) => id === race.id) && (question.playerClass ?? playerClass.id) === playerClass.id,
  );
}

export function hostilityToward(
  world: World,
  before: World,
  rule: Rule,
  question: HostilityQuestion,
  candidates: readonly Template[] = world.templates,
): Hostility {
  const { countsReputation } = question;
  const players = playersAskedAbout(world, before, question);
  const everyRace = allPlayers(world).filter(({ playerClass }) => playerClass === players[0]?.playerClass);
  const attacksNow = attackTester(world, rule, players, countsReputation);
  const attackedBefore = attackTester(before, rule, playersIn(before, players), countsReputation);
  const attacksRaces = attackTester(world, rule, everyRace, countsReputation);
  const all = candidates.map((template) => {
    const old = counterpart(before, template);
    return { template, now: attacksNow(template), earlier: old ? attackedBefore(old) : [] };
  });

  function describe(template: Template, found: readonly Player[], first: Player): HostileTemplate {
    const { reaction, reason, byRule, standing } = stanceToward(world, rule, template, first);
    return {
      template: template.ref,
      only: found.length < players.length ? playersText(found, players) : undefined,
      example: { race: first.race.id, playerClass: first.playerClass.id, template: first.template.ref.key },
      after: countsReputation ? { reaction, reason } : byRule,
      isByReputation: countsReputation && standing !== undefined,
      attacksEveryRace: attacksRaces(template).every(Boolean),
    };
  }

  const where = (wasHostile: boolean, isHostile: boolean): HostileTemplate[] =>
    all
      .flatMap(({ template, now, earlier }) => {
        const found = players.filter(
          (_, at) => (earlier[at] ?? false) === wasHostile && now[at] === isHostile,
        );
        return found[0] ? describe(template, found, found[0]) : [];
      })
      .sort(
        (a, b) =>
          Number(a.attacksEveryRace) - Number(b.attacksEveryRace) ||
          Number(b.isByReputation) - Number(a.isByReputation),
      );
  return { still: where(true, true), newly: where(false, true), noLonger: where(true, false) };
}

/** A faction with which some new characters start otherwise than before. */
export interface StandingChange {
  readonly faction: FactionRef;
  /** As in `Orc, Troll: Hated to Friendly`. */
  readonly changes: readonly string[];
}

/** By rank and war, for every race and class. No cell of the matrix shows these. */
export function standingChanges(world: World, before: World, rule: Rule): StandingChange[] {
  const players = allPlayers(world);
  const oldPlayers = playersIn(before, players);
  function standingText(own: World, faction: number, player: Player): string {
    const standing = standingWith(own, rule, faction, player);
    return standing ? `${standing.rank}${standing.isAtWar ? ' (at war)' : ''}` : 'no reputation';
  }
  return [...new Set([...world.factions.keys(), ...before.factions.keys()])].flatMap((id) => {
    if (!world.factions.get(id)?.slots && !before.factions.get(id)?.slots) return [];
    const byChange = groupBy(players, (player) => {
      const oldPlayer = oldPlayers[players.indexOf(player)];
      const [was, is] = [oldPlayer && standingText(before, id, oldPlayer), standingText(world, id, player)];
      return was === undefined || was === is ? '' : `${was} to ${is}`;
    });
    byChange.delete('');
    const changes = [...byChange].map(
      ([change, found]) =>
        `${found.length < players.length ? playersText(found, players) : 'Everyone'}: ${change}`,
    );
    return changes.length > 0 ? { faction: factionRef(world, id), changes } : [];
  });
}
