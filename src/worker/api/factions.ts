import {
  counterpart,
  hostilityToward,
  templateChanges,
  type Hostility,
  type PlayerChoice,
  type TemplateChanges,
} from '../../game/factions/changes';
import { differences, type Difference } from '../../game/factions/differences';
import { explain, verdictOf, type Explanation, type Verdict } from '../../game/factions/explain';
import {
  audiences,
  findTemplates,
  type Audience,
  type Criteria,
  type FinderResult,
} from '../../game/factions/finder';
import { lookUp, readingsOf, type Readings } from '../../game/factions/lookup';
import { borrowedNotices, noticesOf, type FactionNotice } from '../../game/factions/notices';
import { profileOf, type Profile } from '../../game/factions/profile';
import type { FactionRef, PlayerClass, Race } from '../../game/factions/read-tables';
import {
  playableRaces,
  playerOf,
  stanceToward,
  standingWith,
  traceSlots,
  type SlotTrace,
  type Stance,
  type Standing,
} from '../../game/factions/reputation';
import { ruleNamed, RULES } from '../../game/factions/rules';
import type { Reaction, Template, TemplateRef } from '../../game/factions/template';
import { COMPANION_NAMES, hasReputation, templateOfRace } from '../../game/factions/world';
import type { Flag } from '../../schema/meaning';
import { templatesMatching, worldOf } from '../../workspace/factions';
import type { Request } from '../protocol';

/** How one template of a pair reacts to the other. */
export interface Direction extends Explanation {
  readonly from: TemplateRef;
  readonly to: TemplateRef;
  /** A race whose players have the template `to`, if reputation decides toward them instead. */
  readonly reputationRace?: number;
  /** The baseline's verdict, and how `from` has changed since. */
  readonly before?: Verdict & { readonly differences: readonly Difference[] };
}

export interface PairInfo {
  readonly a?: TemplateRef;
  readonly b?: TemplateRef;
  /** Present when both templates exist. */
  readonly directions?: readonly [Direction, Direction];
}

export async function pair(
  { workspace }: Request,
  params: { rules: string; a?: string; b?: string; showsChanges: boolean },
): Promise<PairInfo> {
  const world = await worldOf(workspace);
  const baseline = params.showsChanges ? await worldOf(workspace, 'baseline') : undefined;
  const rule = ruleNamed(params.rules);

  function direction(from: Template, to: Template): Direction {
    const [oldFrom, oldTo] = [from, to].map((template) => baseline && counterpart(baseline, template));
    const race = world.races.find((candidate) => templateOfRace(world, candidate) === to);
    return {
      ...explain(rule, { world, a: from, b: to }),
      from: from.ref,
      to: to.ref,
      reputationRace: hasReputation(world, from) ? race?.id : undefined,
      before: baseline &&
        oldFrom &&
        oldTo && {
          ...verdictOf(rule, { world: baseline, a: oldFrom, b: oldTo }),
          differences: differences(world, oldFrom, from),
        },
    };
  }

  const [a, b] = [params.a, params.b].map((key) => world.byKey.get(key ?? ''));
  return { a: a?.ref, b: b?.ref, directions: a && b && [direction(a, b), direction(b, a)] };
}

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

/** What every faction view needs. */
export interface Overview {
  readonly templateCount: number;
  /** The default comes first. */
  readonly rules: readonly string[];
  readonly notices: readonly FactionNotice[];
  readonly audiences: Readonly<Record<Audience, TemplateRef | undefined>>;
  readonly races: readonly Race[];
  readonly classes: readonly PlayerClass[];
  readonly flags: readonly Flag[];
}

export async function overview({ workspace }: Request, _params: object): Promise<Overview> {
  const world = await worldOf(workspace);
  const { alliance, horde, monsters } = audiences(world);
  const isOpen = (table: string): boolean => workspace.entry(table) !== undefined;
  const borrowed = COMPANION_NAMES.filter((table) => !isOpen(table) && !world.lacking.includes(table));
  return {
    templateCount: world.templates.length,
    rules: RULES.map(({ id }) => id),
    notices: [...noticesOf(world, isOpen), ...borrowedNotices(borrowed)],
    audiences: { alliance: alliance?.ref, horde: horde?.ref, monsters: monsters?.ref },
    races: playableRaces(world),
    classes: world.classes,
    flags: [...world.flagBits.values()],
  };
}

export async function suggestions(
  { workspace }: Request,
  params: { text: string; limit: number },
): Promise<{ text: string; templates: TemplateRef[]; total: number }> {
  const found = lookUp(await worldOf(workspace), params.text);
  return { text: params.text, templates: found.slice(0, params.limit), total: found.length };
}

export async function readings({ workspace }: Request, params: { id: number }): Promise<Readings> {
  return readingsOf(await worldOf(workspace), params.id);
}

export async function find(
  request: Request,
  params: Criteria & { rules: string; filter: string },
): Promise<FinderResult> {
  const candidates = await templatesMatching(request, params.filter);
  return findTemplates(await worldOf(request.workspace), ruleNamed(params.rules), candidates, params);
}

/** Null when no template has that key. */
export async function profile(
  { workspace }: Request,
  params: { rules: string; key: string; playerClass?: number },
): Promise<Profile | null> {
  const world = await worldOf(workspace);
  const template = world.byKey.get(params.key);
  return template ? profileOf(world, ruleNamed(params.rules), template, params.playerClass) : null;
}
