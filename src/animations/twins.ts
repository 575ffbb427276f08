import type { Animation } from './read-animations';

export interface Twin {
  readonly animation: Animation;
  /** What it is to the animation that was asked about, as in `Flying twin`. */
  readonly relation: string;
}

const TIER_NAMES: ReadonlyMap<number | undefined, string> = new Map([
  [0, 'Ground twin'],
  [3, 'Flying twin'],
]);

/** The animation that this one behaves as, and those that behave as this one. */
export function twinsOf(chosen: Animation, all: Iterable<Animation>): Twin[] {
  return [...all]
    .filter(({ id, behavior }) => id !== chosen.id && (id === chosen.behavior || behavior === chosen.id))
    .map((animation) => {
      const acrossTiers = TIER_NAMES.get(animation.tier) ?? `Twin in tier ${animation.tier}`;
      return { animation, relation: animation.tier === chosen.tier ? 'Same behaviour' : acrossTiers };
    });
}
