import { setBits } from '../query/flag-bits';
import type { PlayerClass } from './players';
import { slotFit, type Player } from './reputation';
import type { Rule } from './rules';
import type { ComparedValue } from './step-wording';
import type { World } from './world';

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
