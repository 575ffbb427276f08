import { templateChanges, type TemplateChanges } from '../../game/factions/changes';
import { findTemplates, type Criteria, type FinderResult } from '../../game/factions/finder';
import {
  hostilityToward,
  sidedRaces,
  standingChanges,
  type Hostility,
  type HostilityQuestion,
  type SidedRace,
  type StandingChange,
} from '../../game/factions/hostility';
import {
  lookUp,
  lookUpFactions,
  readingsOf,
  type FactionChoice,
  type Readings,
} from '../../game/factions/lookup';
import { overviewOf, type Overview } from '../../game/factions/overview';
import { explainPair, type PairInfo } from '../../game/factions/pair';
import { profileOf, type Profile } from '../../game/factions/profile';
import type { PlayerChoice } from '../../game/factions/reputation';
import { ruleNamed } from '../../game/factions/rules';
import {
  explainStance,
  stancesOf,
  standingsOf,
  type FactionStanding,
  type StanceDetails,
  type TemplateStance,
} from '../../game/factions/stances';
import type { TemplateRef } from '../../game/factions/template';
import {
  readFilter,
  templatesMatching,
  worldOf,
  type Before,
  type FilterReading,
} from '../../workspace/factions';
import type { Request } from '../protocol';

export interface PlayerParams extends PlayerChoice {
  readonly rules: string;
}

export async function overview({ workspace }: Request, _params: object): Promise<Overview> {
  return overviewOf(await worldOf(workspace), (table) => workspace.entry(table) !== undefined);
}

export async function pair(
  { workspace }: Request,
  params: { rules: string; a?: string; b?: string; before?: Before },
): Promise<PairInfo> {
  const before = params.before && (await worldOf(workspace, params.before));
  return explainPair(await worldOf(workspace), ruleNamed(params.rules), params, before);
}

export async function stances(
  request: Request,
  params: PlayerParams & { filter: string },
): Promise<TemplateStance[]> {
  const templates = await templatesMatching(request, params.filter);
  return stancesOf(await worldOf(request.workspace), ruleNamed(params.rules), templates, params);
}

/** Null when no template has that key. */
export async function stance(
  { workspace }: Request,
  params: PlayerParams & { key: string },
): Promise<StanceDetails | null> {
  return explainStance(await worldOf(workspace), ruleNamed(params.rules), params.key, params) ?? null;
}

export async function standings({ workspace }: Request, params: PlayerParams): Promise<FactionStanding[]> {
  return standingsOf(await worldOf(workspace), ruleNamed(params.rules), params);
}

export async function changes(
  { workspace }: Request,
  params: { rules: string; before: Before },
): Promise<{ templates: TemplateChanges; standings: StandingChange[]; races: SidedRace[] }> {
  const [world, before] = [await worldOf(workspace), await worldOf(workspace, params.before)];
  return {
    templates: templateChanges(world, before),
    standings: standingChanges(world, before, ruleNamed(params.rules)),
    races: sidedRaces(world, before),
  };
}

export async function hostility(
  request: Request,
  params: HostilityQuestion & { rules: string; before: Before; filter: string },
): Promise<Hostility> {
  const { workspace } = request;
  const [world, before] = [await worldOf(workspace), await worldOf(workspace, params.before)];
  const candidates = await templatesMatching(request, params.filter);
  return hostilityToward(world, before, ruleNamed(params.rules), params, candidates);
}

/** Rejects with the filter's mistake, so that each box can show its own. */
export async function checkFilter(request: Request, params: { filter: string }): Promise<FilterReading> {
  return (await readFilter(request, params.filter)).reading;
}

export async function suggestions(
  { workspace }: Request,
  params: { text: string; limit: number },
): Promise<{ text: string; templates: TemplateRef[]; total: number }> {
  const found = lookUp(await worldOf(workspace), params.text);
  return { text: params.text, templates: found.slice(0, params.limit), total: found.length };
}

export async function choices(
  { workspace }: Request,
  params: { text: string; limit: number },
): Promise<{ factions: FactionChoice[]; total: number }> {
  const found = lookUpFactions(await worldOf(workspace), params.text);
  return { factions: found.slice(0, params.limit), total: found.length };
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
