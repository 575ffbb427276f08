import { groupBy } from '../../common/collections';
import { formatCount } from '../../common/wording';
import { setBits } from '../../query/flag-bits';
import { verdictOf, type ComparedValue, type Verdict } from './explain';
import type { PlayerClass, Race, ReputationSlot } from './read-tables';
import type { Rule } from './rules';
import { FLAG, type Reaction, type Template } from './template';
import { namesIn, templateOfRace, type World } from './world';

export interface PlayerChoice {
  readonly race?: number;
  readonly playerClass?: number;
}

/** A new character. */
export interface Player {
  readonly race: Race;
  readonly playerClass: PlayerClass;
  readonly template: Template;
}

export interface Standing {
  /** The element of Faction's reputation arrays that fits; undefined when none does. */
  readonly slot?: number;
  readonly value: number;
  readonly rank: string;
  readonly flags: readonly string[];
  readonly isAtWar: boolean;
  readonly reaction: Reaction;
}

/** How a template treats a new character. */
export interface Stance extends Verdict {
  /** What the lists and masks alone would give. */
  readonly byRule: Verdict;
  /** Present when the faction has reputation, which then decides. */
  readonly standing?: Standing;
  readonly isContestedGuard: boolean;
}

interface Rank {
  readonly name: string;
  readonly from: number;
  readonly reaction: Reaction;
}

const HATED: Rank = { name: 'Hated', from: -42_000, reaction: 'hostile' };
const RANKS: readonly Rank[] = [
  HATED,
  { name: 'Hostile', from: -6000, reaction: 'hostile' },
  { name: 'Unfriendly', from: -3000, reaction: 'neutral' },
  { name: 'Neutral', from: 0, reaction: 'neutral' },
  { name: 'Friendly', from: 3000, reaction: 'friendly' },
  { name: 'Honored', from: 9000, reaction: 'friendly' },
  { name: 'Revered', from: 21_000, reaction: 'friendly' },
  { name: 'Exalted', from: 42_000, reaction: 'friendly' },
];

const AT_WAR = 0x2;

/** The races whose template exists. */
export function playableRaces(world: World): Race[] {
  return world.races.filter((race) => templateOfRace(world, race));
}

/** An ID that is left out or unknown stands for the first race or class. */
export function playerOf(world: World, raceId?: number, classId?: number): Player | undefined {
  const races = playableRaces(world);
  const race = races.find(({ id }) => id === raceId) ?? races[0];
  const playerClass = world.classes.find(({ id }) => id === classId) ?? world.classes[0];
  const template = race && templateOfRace(world, race);
  return race && playerClass && template && { race, playerClass, template };
}

/** Every class of every playable race, race by race. */
export function allPlayers(world: World): Player[] {
  return world.races.flatMap((race) => {
    const template = templateOfRace(world, race);
    return template ? world.classes.map((playerClass) => ({ race, playerClass, template })) : [];
  });
}

/** `Orc, Troll Mage`: a race with all the classes that it has `among` goes by its name alone. */
export function playersText(players: readonly Player[], among: readonly Player[]): string {
  const names = [...groupBy(players, ({ race }) => race)].map(([race, own]) =>
    own.length === among.filter((player) => player.race === race).length
      ? race.name
      : `${race.name} ${own.map(({ playerClass }) => playerClass.name).join('/')}`,
  );
  return [...new Set(names)].join(', ');
}

function hasBit(mask: bigint, bit: number): boolean {
  return ((mask >> BigInt(bit)) & 1n) === 1n;
}

function slotFit(rule: Rule, slot: ReputationSlot, player: Player): { race: boolean; class: boolean } {
  const takesAnyRace = slot.races === 0n && (slot.classes !== 0n || rule.emptySlotFits === true);
  return {
    race: takesAnyRace || hasBit(slot.races, player.race.bit),
    class: slot.classes === 0n || hasBit(slot.classes, player.playerClass.bit),
  };
}

/** Undefined for a faction without reputation. */
export function standingWith(
  world: World,
  rule: Rule,
  faction: number,
  player: Player,
): Standing | undefined {
  const slots = world.factions.get(faction)?.slots;
  if (!slots) return undefined;
  const slot = slots.findIndex((candidate) => {
    const fit = slotFit(rule, candidate, player);
    return fit.race && fit.class;
  });
  const { base = 0, flags = 0 } = slots[slot] ?? {};
  const rank = RANKS.findLast(({ from }) => base >= from) ?? HATED;
  const isAtWar = (flags & AT_WAR) !== 0;
  return {
    slot: slot < 0 ? undefined : slot,
    value: base,
    rank: rank.name,
    flags: namesIn(world.reputationFlagBits, flags),
    isAtWar,
    reaction: isAtWar && rank.reaction === 'friendly' ? 'neutral' : rank.reaction,
  };
}

function standingReason({ slot, value, rank, isAtWar }: Standing): string {
  const source = slot === undefined ? 'as no slot fits' : `from slot ${slot}`;
  return `Reputation: ${rank} (${formatCount(value)}), ${source}${isAtWar ? ', at war' : ''}.`;
}

export function stanceToward(world: World, rule: Rule, template: Template, player: Player): Stance {
  const byRule = verdictOf(rule, { world, a: template, b: player.template });
  const standing = standingWith(world, rule, template.faction, player);
  return {
    ...(standing ? { reaction: standing.reaction, reason: standingReason(standing) } : byRule),
    byRule,
    standing,
    isContestedGuard: (template.flags & FLAG.contestedGuard) !== 0,
  };
}

/** One of a faction's reputation slots, held against a character. */
export interface SlotTrace {
  readonly slot: number;
  readonly base: number;
  readonly fitsRace: boolean;
  readonly fitsClass: boolean;
  readonly compared: readonly ComparedValue[];
}

function membersOf(
  label: string,
  mask: bigint,
  all: readonly PlayerClass[],
  own: PlayerClass,
  fits: boolean,
): ComparedValue {
  const bits = setBits(mask);
  const members = all.filter(({ bit }) => bits.includes(bit));
  const items = members.map(({ name, bit }) => ({ text: name, isMatch: bit === own.bit }));
  // A mask of nothing playable must not read as an empty one, which means something else.
  const isOpaque = members.length === 0 && mask !== 0n;
  if (isOpaque) return { label, items: [{ text: `0x${mask.toString(16)}`, isMatch: false }] };
  return { label, items: mask === 0n && fits ? [{ text: 'any', isMatch: false }] : items };
}

export function traceSlots(world: World, rule: Rule, faction: number, player: Player): SlotTrace[] {
  return (world.factions.get(faction)?.slots ?? []).map((entry, slot) => {
    const fit = slotFit(rule, entry, player);
    return {
      slot,
      base: entry.base,
      fitsRace: fit.race,
      fitsClass: fit.class,
      compared: [
        membersOf('Races', entry.races, world.races, player.race, fit.race),
        membersOf('Classes', entry.classes, world.classes, player.playerClass, fit.class),
      ],
    };
  });
}
