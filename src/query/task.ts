/** The handle through which long work reports progress and learns that it was cancelled. */
export interface Task {
  /**
   * Call every few milliseconds of work with the share done, from 0 to 1. It lets other requests in
   * when enough time has passed, and rejects once the task is cancelled.
   */
  checkpoint(fraction: number): Promise<void>;
}

/** For work that nobody watches. */
export const UNWATCHED: Task = { checkpoint: () => Promise.resolve() };

/** A stretch of a larger task: its 0 to 1 is the whole's `from` to `to`. */
export function partOf(task: Task, from: number, to: number): Task {
  return { checkpoint: (fraction) => task.checkpoint(from + fraction * (to - from)) };
}
