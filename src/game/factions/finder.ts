import { byNearness, type Difference } from './differences';
import { reactionOf, type Rule } from './rules';
import { GROUP, type Reaction, type Template, type TemplateRef } from './template';
import { hasReputation, namesIn, templateOfRace, type World } from './world';

export type Wanted = Reaction | `not-${Reaction}`;
export type Audience = 'alliance' | 'horde' | 'monsters';

export interface Wish {
  /** A template's key. */
  readonly toward: string;
  /** Undefined shows the reaction without asking anything of it. */
  readonly wanted?: Wanted;
}

export interface Criteria {
  readonly wishes: readonly Wish[];
  readonly withFlags: number;
  readonly withoutFlags: number;
  readonly hasReputation?: boolean;
  /** A template's key: the matches come in order of nearness to it. */
  readonly like?: string;
}

export interface Match {
  readonly template: TemplateRef;
  /** One for each of `FinderResult.targets`. */
  readonly reactions: readonly Reaction[];
  readonly flags: readonly string[];
  readonly hasReputation: boolean;
  readonly differences?: readonly Difference[];
}

export interface FinderResult {
  readonly targets: readonly TemplateRef[];
  readonly like?: TemplateRef;
  /** The keys asked about that no template has. */
  readonly unknown: readonly string[];
  readonly matches: readonly Match[];
}

const HUMAN = 1;
const ORC = 2;

/**
 * The templates that stand for each audience. Players go by race, not by mask: a mod that joins the
 * two sides rewrites the masks.
 */
export function audiences(world: World): Record<Audience, Template | undefined> {
  const { templates } = world;
  const players = (raceId: number, group: number): Template | undefined => {
    const race = world.races.find(({ id }) => id === raceId);
    return (
      (race && templateOfRace(world, race)) ??
      templates.find(({ factionGroup }) => factionGroup === (GROUP.player | group))
    );
  };
  const monsters = templates.filter(
    ({ factionGroup, enemyGroup }) => factionGroup === GROUP.monster && enemyGroup & GROUP.player,
  );
  return {
    alliance: players(HUMAN, GROUP.alliance),
    horde: players(ORC, GROUP.horde),
    monsters: monsters.find(({ listHash }) => listHash === 0) ?? monsters[0],
  };
}

function satisfies(reaction: Reaction, wanted: Wanted | undefined): boolean {
  if (wanted === undefined) return true;
  return wanted.startsWith('not-') ? wanted !== `not-${reaction}` : wanted === reaction;
}

export function findTemplates(
  world: World,
  rule: Rule,
  candidates: readonly Template[],
  criteria: Criteria,
): FinderResult {
  const { withFlags, withoutFlags } = criteria;
  const wishes = criteria.wishes.flatMap(({ toward, wanted }) => {
    const target = world.byKey.get(toward);
    return target ? { target, wanted } : [];
  });
  const passing = candidates.filter(
    (template) =>
      (withFlags & ~template.flags) === 0 &&
      (withoutFlags & template.flags) === 0 &&
      criteria.hasReputation !== !hasReputation(world, template) &&
      wishes.every(({ target, wanted }) => satisfies(reactionOf(rule, template, target), wanted)),
  );
  const like = world.byKey.get(criteria.like ?? '');
  const ordered = like
    ? byNearness(world, like, passing)
    : passing.map((template) => ({ template, differences: undefined }));
  const asked = [...criteria.wishes.map(({ toward }) => toward), ...(criteria.like ? [criteria.like] : [])];
  return {
    targets: wishes.map(({ target }) => target.ref),
    like: like?.ref,
    unknown: asked.filter((key) => !world.byKey.has(key)),
    matches: ordered.map(({ template, differences }) => ({
      template: template.ref,
      reactions: wishes.map(({ target }) => reactionOf(rule, template, target)),
      flags: namesIn(world.flagBits, template.flags),
      hasReputation: hasReputation(world, template),
      differences,
    })),
  };
}
