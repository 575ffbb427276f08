import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { groupBy, memoize } from '../../common/collections';
import type { Problem } from '../../worker/contract';
import { KIND_LABELS, useProblems } from './problem-store';
import './problem-mark.css';

const NO_MARK: readonly [] = [];

/** Stock quirks get no mark, or a stock client would be full of them. */
const markedIn = memoize((problems: readonly Problem[]) => {
  const marked = problems.filter(({ isTable, level }) => isTable && level !== 'quirk');
  return groupBy(marked, ({ subject }) => subject);
});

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
