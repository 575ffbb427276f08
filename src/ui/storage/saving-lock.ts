const LOCK = 'dbc-viewer-saving';
// After a reload, the page before may take a moment to let go.
const HANDOVER_MS = 700;
// Lets a tab that was only reloaded take the lock back before a waiting tab does.
const RELOAD_GRACE_MS = 2000;

/** Lets one tab at a time save. */
export class SavingLock {
  readonly #onChange: () => void;
  #release: (() => void) | undefined;
  #isWatching = false;

  /** `onChange` is called when the lock was taken away, or may have come free. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Whether this tab may save. Rejects where storage is blocked. */
  async acquire(): Promise<boolean> {
    // Plain HTTP has no locks. There the first tab to change the saved files stops the others.
    if (!('locks' in navigator) || this.#release) return true;
    const isHeld =
      (await this.#request({ ifAvailable: true })) ||
      (await this.#request({ signal: AbortSignal.timeout(HANDOVER_MS) }));
    if (!isHeld) this.#watch().catch(console.error);
    return isHeld;
  }

  async steal(): Promise<void> {
    if ('locks' in navigator && !this.#release) await this.#request({ steal: true });
  }

  release(): void {
    this.#release?.();
    this.#release = undefined;
  }

  #request(options: LockOptions): Promise<boolean> {
    return new Promise((resolve, reject) => {
      let wasGranted = false;
      const hold = async (lock: Lock | null): Promise<void> => {
        wasGranted = lock !== null;
        resolve(wasGranted);
        if (wasGranted) await new Promise<void>((release) => (this.#release = release));
      };
      navigator.locks.request(LOCK, options, hold).catch((error: unknown) => {
        if (wasGranted) {
          this.release();
          this.#onChange();
        } else if (options.signal?.aborted) resolve(false);
        else reject(error);
      });
    });
  }

  async #watch(): Promise<void> {
    if (this.#isWatching) return;
    this.#isWatching = true;
    await navigator.locks.request(LOCK, { mode: 'shared' }, () => undefined);
    this.#isWatching = false;
    setTimeout(this.#onChange, RELOAD_GRACE_MS);
  }
}
