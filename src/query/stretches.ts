import type { Task } from './task';

/** For work that reads many cells of each row: about a millisecond on the widest tables. */
export const ROWS_PER_STRETCH = 1024;
/** For work that touches one value of each row. */
export const VALUES_PER_STRETCH: number = 1 << 16;

/** Runs `work` over 0 up to `count`, a stretch at a time, with a checkpoint before each. */
export async function inStretches(
  count: number,
  size: number,
  task: Task,
  work: (from: number, to: number) => void,
): Promise<void> {
  for (let from = 0; from < count; from += size) {
    await task.checkpoint(from / count);
    work(from, Math.min(count, from + size));
  }
}
