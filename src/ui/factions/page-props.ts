import type { Overview } from '../../worker/api/factions';

export interface PageProps {
  readonly overview: Overview;
  /** The name of a rule that exists. */
  readonly rules: string;
}
