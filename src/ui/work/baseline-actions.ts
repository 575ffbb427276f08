import { changeWork, choose } from './workspace-store';

export function closeBaseline(): void {
  void changeWork('Closing the baseline', ({ drops, choices }) => ({
    drops: drops.filter(({ side }) => side !== 'baseline'),
    choices: { ...choices, baselineBelow: undefined },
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
