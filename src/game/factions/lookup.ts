import { foldName } from '../../common/names';
import { groupBy } from '../../common/collections';
import type { FactionRef } from './read-tables';
import type { Template, TemplateRef } from './template';
import { factionRef, type World } from './world';

/** What a number stands for as a template ID, and as a Faction ID. */
export interface Readings {
  readonly id: number;
  readonly asTemplate: readonly TemplateRef[];
  readonly asFaction?: FactionRef;
  readonly factionTemplates: readonly TemplateRef[];
}

export function readingsOf(world: World, id: number): Readings {
  const refs = world.templates.map(({ ref }) => ref);
  const factionTemplates = refs.filter(({ faction }) => faction === id);
  const isFaction = world.factions.has(id) || (id !== 0 && factionTemplates.length > 0);
  return {
    id,
    asTemplate: refs.filter((ref) => ref.id === id),
    asFaction: isFaction ? factionRef(world, id) : undefined,
    factionTemplates,
  };
}

/** For a number, the template of that ID and then those of that Faction. Else by name, in any case or accent. */
export function lookUp(world: World, text: string): TemplateRef[] {
  const typed = foldName(text.trim());
  if (/^\d+$/.test(typed)) {
    const { asTemplate, factionTemplates } = readingsOf(world, Number(typed));
    return [...new Set([...asTemplate, ...factionTemplates])];
  }
  const position = ({ ref }: Template): number => foldName(ref.name).indexOf(typed);
  return world.templates
    .map((template) => ({ ref: template.ref, at: position(template) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at))
    .map(({ ref }) => ref);
}

/** A faction to choose, with all its templates. */
export interface FactionChoice {
  readonly faction: FactionRef;
  readonly templates: readonly TemplateRef[];
}

/** The factions of the templates that `lookUp` finds. */
export function lookUpFactions(world: World, text: string): FactionChoice[] {
  const members = groupBy(
    world.templates.map(({ ref }) => ref),
    ({ faction }) => faction,
  );
  return [...new Set(lookUp(world, text).map(({ faction }) => faction))].map((id) => ({
    faction: factionRef(world, id),
    templates: members.get(id) ?? [],
  }));
}

export interface NamedFactions {
  readonly factions: readonly FactionRef[];
  /** The parts of the text that no faction's name contains. */
  readonly unknown: readonly string[];
}

const FILTER_SYNTAX = /[=:<>&]|(?:^|\s)(?:[(/]|-\S)/;
const BETWEEN_NAMES = /[,;，、\n]|\s(?:or|\|\|?)\s/i;
// Stock names have at most one comma, as in `Troll, Bloodscalp`.
const PARTS_OF_A_NAME = [3, 2, 1];

function nameParts(text: string): string[] {
  return text
    .replaceAll(/["“”]/g, '')
    .split(BETWEEN_NAMES)
    .map((part) => part.trim())
    .filter(Boolean);
}

/**
 * Reads `Stormwind, Thunder Bluff, darn` as a list of factions that have templates: each by its whole name, or else
 * all whose name has that part. Undefined for a text that names none, or is written as a filter.
 */
export function factionsNamed(world: World, text: string): NamedFactions | undefined {
  if (FILTER_SYNTAX.test(text) || !/\p{L}/u.test(text)) return undefined;
  const all = lookUpFactions(world, '').map(({ faction }) => faction);
  const byName = groupBy(all, ({ name }) => foldName(nameParts(name).join()));
  const parts = nameParts(text);
  const factions = new Set<FactionRef>();
  const unknown: string[] = [];
  while (parts.length > 0) {
    const whole = (count: number): FactionRef[] | undefined =>
      byName.get(foldName(parts.slice(0, count).join()));
    const count = PARTS_OF_A_NAME.find(whole) ?? 1;
    const [part = ''] = parts;
    const wanted = foldName(part);
    const found = whole(count) ?? [...byName].flatMap(([name, refs]) => (name.includes(wanted) ? refs : []));
    for (const faction of found) factions.add(faction);
    if (found.length === 0) unknown.push(part);
    parts.splice(0, count);
  }
  return factions.size > 0 ? { factions: [...factions], unknown } : undefined;
}
