import { covers, parseBuildRanges, type Build } from '../../schema/build';
import type { Flag } from '../../schema/meaning';
import { audiences, type Audience } from './finder';
import { borrowedNotices, noticesOf, type FactionNotice } from './notices';
import type { PlayerClass, Race } from './read-tables';
import { playableRaces } from './reputation';
import { RULES, type Rule } from './rules';
import type { TemplateRef } from './template';
import { COMPANION_NAMES, type World } from './world';

interface RuleChoice {
  readonly id: string;
  /** The ID, with the branch where the ID does not name it. */
  readonly label: string;
  /** As in `TrinityCore’s master branch`. */
  readonly branch?: string;
  /** The rule of the same core's branch that suits these files, if this one does not. */
  readonly suitsBetter?: string;
}

/** What every faction view needs. */
export interface Overview {
  readonly templateCount: number;
  /** The default comes first. */
  readonly rules: readonly RuleChoice[];
  readonly notices: readonly FactionNotice[];
  readonly audiences: Readonly<Record<Audience, TemplateRef | undefined>>;
  readonly races: readonly Race[];
  readonly classes: readonly PlayerClass[];
  readonly flags: readonly Flag[];
}

function choiceOf({ id, branch }: Rule, build: Build | undefined): RuleChoice {
  if (!branch) return { id, label: id };
  const suited = RULES.find(
    (other) =>
      other.branch?.core === branch.core &&
      build !== undefined &&
      covers(parseBuildRanges(other.branch.builds), build),
  );
  return {
    id,
    label: id.includes(branch.name) ? id : `${id} (${branch.name})`,
    branch: `${branch.core}’s ${branch.name} branch`,
    suitsBetter: suited?.id === id ? undefined : suited?.id,
  };
}

/** `isOpen` tells the open tables from those that the baseline supplies. */
export function overviewOf(world: World, isOpen: (table: string) => boolean): Overview {
  const { alliance, horde, monsters } = audiences(world);
  const borrowed = COMPANION_NAMES.filter((table) => !isOpen(table) && !world.lacking.includes(table));
  return {
    templateCount: world.templates.length,
    rules: RULES.map((rule) => choiceOf(rule, world.templateTable.schema.build)),
    notices: [...noticesOf(world, isOpen), ...borrowedNotices(borrowed)],
    audiences: { alliance: alliance?.ref, horde: horde?.ref, monsters: monsters?.ref },
    races: playableRaces(world),
    classes: world.classes,
    flags: [...world.flagBits.values()],
  };
}
