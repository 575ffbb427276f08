import type { Level, Problem } from '../../worker/problems/problem';
import { KIND_LABELS } from './problem-kinds';

interface GroupSpec {
  readonly title: string;
  readonly about: string;
  readonly takes: (problem: Problem) => boolean;
}

export interface ProblemGroup extends GroupSpec {
  readonly problems: readonly Problem[];
}

/** In the order shown. No problem suits two. */
const GROUPS: readonly GroupSpec[] = [
  {
    title: 'Introduced',
    about: 'The baseline does not have these.',
    takes: ({ origin }) => origin === 'introduced',
  },
  {
    title: 'Faults',
    about: 'Stock clients have nothing like these.',
    takes: ({ origin, level }) => !origin && level === 'fault',
  },
  {
    title: 'Doubtful',
    about: 'These may be meant, but are worth a look.',
    takes: ({ origin, level }) => !origin && level === 'doubt',
  },
  {
    title: 'Also in the baseline',
    about: 'These were there before.',
    takes: ({ origin }) => origin === 'inherited',
  },
  {
    title: 'Usual in stock clients',
    about: 'The game’s own files have the like. Only a baseline tells whether a mod added any.',
    takes: ({ origin, level }) => !origin && level === 'quirk',
  },
];

const LEVELS: readonly Level[] = ['fault', 'doubt', 'quirk'];
const KINDS: readonly string[] = Object.keys(KIND_LABELS);

function byGravity(a: Problem, b: Problem): number {
  return LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
}

/** The groups that have a problem with the search in its table's name, its kind or its message. */
export function groupProblems(all: readonly Problem[], search: string): ProblemGroup[] {
  const found = all.filter(({ subject, kind, message }) =>
    `${subject}\n${KIND_LABELS[kind]}\n${message}`.toLowerCase().includes(search.toLowerCase()),
  );
  return GROUPS.map((group) => ({
    ...group,
    problems: found.filter(group.takes).toSorted(byGravity),
  })).filter(({ problems }) => problems.length > 0);
}
