import type { FactionRef } from './read-tables';
import {
  playerOf,
  stanceToward,
  standingWith,
  traceSlots,
  type PlayerChoice,
  type SlotTrace,
  type Stance,
  type Standing,
} from './reputation';
import { RULES, type Rule } from './rules';
import type { Reaction, Template, TemplateRef } from './template';
import type { World } from './world';

export interface TemplateStance extends Stance {
  readonly template: TemplateRef;
}

export interface StanceDetails extends TemplateStance {
  readonly playerTemplate: TemplateRef;
  readonly slots: readonly SlotTrace[];
  /** The rules that answer differently. */
  readonly dissent: readonly { readonly rule: string; readonly reaction: Reaction }[];
}

export interface FactionStanding extends Standing {
  readonly faction: FactionRef;
}

/** How each of the templates treats a new character. */
export function stancesOf(
  world: World,
  rule: Rule,
  templates: readonly Template[],
  choice: PlayerChoice,
): TemplateStance[] {
  const player = playerOf(world, choice.race, choice.playerClass);
  if (!player) return [];
  return templates.map((template) => ({
    template: template.ref,
    ...stanceToward(world, rule, template, player),
  }));
}

export function explainStance(
  world: World,
  rule: Rule,
  key: string,
  choice: PlayerChoice,
): StanceDetails | undefined {
  const player = playerOf(world, choice.race, choice.playerClass);
  const template = world.byKey.get(key);
  if (!player || !template) return undefined;
  const found = stanceToward(world, rule, template, player);
  return {
    ...found,
    template: template.ref,
    playerTemplate: player.template.ref,
    slots: traceSlots(world, rule, template.faction, player),
    dissent: RULES.map((other) => ({
      rule: other.id,
      reaction: stanceToward(world, other, template, player).reaction,
    })).filter(({ reaction }) => reaction !== found.reaction),
  };
}

/** A new character's standing with every faction that has reputation, whether or not it has a template. */
export function standingsOf(world: World, rule: Rule, choice: PlayerChoice): FactionStanding[] {
  const player = playerOf(world, choice.race, choice.playerClass);
  return [...world.factions.values()].flatMap(({ ref }) => {
    const standing = player && standingWith(world, rule, ref.id, player);
    return standing ? { faction: ref, ...standing } : [];
  });
}
