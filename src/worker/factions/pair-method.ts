import { counterpart } from '../../factions/changes';
import { differences, type Difference } from '../../factions/differences';
import { explain, verdictOf, type Explanation, type Verdict } from '../../factions/explain';
import { ruleNamed } from '../../factions/rules';
import type { Template, TemplateRef } from '../../factions/template';
import { hasReputation, templateOfRace } from '../../factions/world';
import type { Request } from '../protocol';
import { worldOf } from './worlds';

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
