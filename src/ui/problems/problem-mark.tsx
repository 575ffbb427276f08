import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { groupBy } from '../../common/collections';
import type { Problem } from '../../worker/contract';
import { KIND_LABELS, useProblems } from './problem-store';
import './problem-mark.css';

const NO_MARK: readonly [] = [];
const marksByList = new WeakMap<readonly Problem[], Map<string, Problem[]>>();

/** Stock quirks get no mark, or a stock client would be full of them. */
function markedIn(problems: readonly Problem[]): Map<string, Problem[]> {
  const known = marksByList.get(problems);
  if (known) return known;
  const marked = problems.filter(({ isTable, level }) => isTable && level !== 'quirk');
  const byTable = groupBy(marked, ({ subject }) => subject);
  marksByList.set(problems, byTable);
  return byTable;
}

/** Hidden from screen readers, so that a table's link keeps its name. The Problems view says the same in words. */
export function ProblemMark({ table }: { table: string }): ReactElement | undefined {
  const [level, kinds] = useProblems(
    useShallow(({ problems }) => {
      const own = markedIn(problems).get(table);
      if (!own) return NO_MARK;
      const labels = new Set(own.map(({ kind }) => KIND_LABELS[kind]));
      return [own.some((problem) => problem.level === 'fault') ? 'fault' : 'doubt', [...labels].join('\n')];
    }),
  );
  if (!level) return undefined;
  return (
    <span className="problem-mark" data-level={level} data-tip={kinds} data-tip-side="right" aria-hidden />
  );
}
