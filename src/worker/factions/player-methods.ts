import {
  hostilityToward,
  templateChanges,
  type Hostility,
  type PlayerChoice,
  type TemplateChanges,
} from '../../factions/changes';
import type { FactionRef } from '../../factions/read-tables';
import { playerOf, stanceToward, standingWith, type Stance, type Standing } from '../../factions/reputation';
import { RULES, ruleNamed } from '../../factions/rules';
import { traceSlots, type SlotTrace } from '../../factions/slot-traces';
import type { Reaction, TemplateRef } from '../../factions/template';
import type { Request } from '../protocol';
import { templatesMatching, worldOf } from './worlds';

export interface PlayerParams extends PlayerChoice {
  readonly rules: string;
}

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

export async function stances(
  request: Request,
  params: PlayerParams & { filter: string },
): Promise<TemplateStance[]> {
  const world = await worldOf(request.workspace);
  const player = playerOf(world, params.race, params.playerClass);
  if (!player) return [];
  const rule = ruleNamed(params.rules);
  const templates = await templatesMatching(request, params.filter);
  return templates.map((template) => ({
    template: template.ref,
    ...stanceToward(world, rule, template, player),
  }));
}

/** Null when no template has that key. */
export async function stance(
  { workspace }: Request,
  params: PlayerParams & { key: string },
): Promise<StanceDetails | null> {
  const world = await worldOf(workspace);
  const player = playerOf(world, params.race, params.playerClass);
  const template = world.byKey.get(params.key);
  if (!player || !template) return null;
  const rule = ruleNamed(params.rules);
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
export async function standings({ workspace }: Request, params: PlayerParams): Promise<FactionStanding[]> {
  const world = await worldOf(workspace);
  const player = playerOf(world, params.race, params.playerClass);
  return [...world.factions.values()].flatMap(({ ref }) => {
    const standing = player && standingWith(world, ruleNamed(params.rules), ref.id, player);
    return standing ? { faction: ref, ...standing } : [];
  });
}

export async function changes(
  { workspace }: Request,
  params: PlayerParams & { countsReputation: boolean },
): Promise<{ templates: TemplateChanges; hostility: Hostility }> {
  const [world, baseline] = [await worldOf(workspace), await worldOf(workspace, 'baseline')];
  return {
    templates: templateChanges(world, baseline),
    hostility: hostilityToward(world, baseline, ruleNamed(params.rules), params),
  };
}
