import { closeFiles, isInDrops } from './close-files';
import { changeWork, choose, useWorkspace } from './workspace-store';

/** Definitions serve both sides, wherever they were dropped, and so stay open. */
export function closeBaseline(): void {
  const { drops: open, summary } = useWorkspace.getState();
  const baseline = open.filter(({ side }) => side === 'baseline');
  const isBaseline = (id: string): boolean => baseline.some((drop) => drop.id === id);
  const kept =
    summary?.drops.filter(({ id, definitionCount }) => definitionCount > 0 && isBaseline(id)) ?? [];
  void closeFiles(isInDrops(baseline), ({ drops, choices }) => ({
    drops: drops.flatMap((drop) => {
      if (!isBaseline(drop.id)) return drop;
      return kept.some(({ id }) => id === drop.id) ? { ...drop, side: 'main' as const } : [];
    }),
    choices: {
      ...choices,
      baselineBelow: undefined,
      closed: [...choices.closed, ...kept.flatMap(({ fileIds }) => fileIds)],
    },
  }));
}

export function swapSides(): void {
  void changeWork('Swapping the sides', ({ drops, choices }) => ({
    drops: drops.map((drop) => ({ ...drop, side: drop.side === 'main' ? 'baseline' : 'main' })),
    // The chosen build described the files that now become the baseline.
    choices: { ...choices, build: undefined },
  }));
}

/** An archive's path, or `*` for the copy under each table's winner. */
export function compareWithShadowed(baselineBelow: string): void {
  // A shadowed copy that is on show would otherwise be compared with itself.
  choose(() => ({ baselineBelow, shown: {} }));
}
