import {
  audiences,
  findTemplates,
  type Audience,
  type Criteria,
  type FinderResult,
} from '../../factions/finder';
import { lookUp, readingsOf, type Readings } from '../../factions/lookup';
import { borrowedNotices, noticesOf, type WorldNotice } from '../../factions/notices';
import type { PlayerClass, Race } from '../../factions/players';
import { profileOf, type Profile } from '../../factions/profile';
import { playableRaces } from '../../factions/reputation';
import { RULES, ruleNamed } from '../../factions/rules';
import type { TemplateRef } from '../../factions/template';
import { COMPANION_NAMES } from '../../factions/world';
import type { Flag } from '../../schema/meaning';
import { templatesMatching, worldOf } from '../factions/worlds';
import type { Request } from '../protocol';

export { cells, cellShares, checkFilter, counts, csv, matrix, tiles } from '../factions/matrix-methods';
export { pair } from '../factions/pair-method';
export { changes, stance, stances, standings } from '../factions/player-methods';

/** What every faction view needs. */
export interface Overview {
  readonly templateCount: number;
  /** The default comes first. */
  readonly rules: readonly string[];
  readonly notices: readonly WorldNotice[];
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
