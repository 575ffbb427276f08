import { proxy, wrap, type Remote } from 'comlink';
import { pause } from '../../common/task';
import type {
  Failure,
  Method,
  Params,
  Reply,
  Result,
  WorkerEndpoint,
  WorkspaceInput,
} from '../../worker/contract';

class WorkerError extends Error {
  override readonly name = 'WorkerError';
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof WorkerError) return error.failure;
  return { kind: 'internal', message: error instanceof Error ? error.message : String(error) };
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
  /** The call gives way to all others, so the worker counts as idle while it runs. */
  readonly isBackground?: boolean;
  /** Other calls wait a moment for its answer to be painted. After an edit every view asks anew, and the grid comes first. */
  readonly isUrgent?: boolean;
}

interface PendingCall {
  readonly method: Method;
  readonly params: unknown;
  readonly onProgress: CallOptions['onProgress'];
  readonly isBackground: boolean;
  readonly settle: (reply: Reply) => void;
  hasOutlivedWorker: boolean;
}

interface Connection {
  readonly worker: Worker;
  readonly remote: Remote<WorkerEndpoint>;
  /** There while a new worker is being given the open files. */
  restoring?: Promise<unknown>;
}

const URGENT_MS = 80;
const HEARTBEAT_MS = 500;
// A regular expression cannot be interrupted, so a worker that ignores a cancel this long is replaced.
const BEATS_AFTER_CANCEL = 4;
// Longer than any single step on the largest table allowed.
const BEATS_UNTIL_STUCK = 30;

const CANCELLED: Failure = { kind: 'cancelled', message: 'Cancelled.' };
const GAVE_UP: Failure = {
  kind: 'internal',
  message: 'This stopped the background worker twice, so it was given up. Your files are still open.',
};

function afterPaint(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** The one bridge to the worker. A worker that crashes or hangs is replaced, and its calls are sent again. */
export class WorkerClient {
  readonly #spawn: () => Worker;
  readonly #pending = new Map<number, PendingCall>();
  #connection: Connection | undefined;
  #input: WorkspaceInput | undefined;
  /** What the worker is known to hold is not sent again: a file takes 0.2 ms, and a client folder has thousands. */
  #heldInput: WorkspaceInput | undefined;
  #urgentTurn: Promise<unknown> | undefined;
  #nextCallId = 0;
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #missedBeats = 0;
  #awaitsCancel = false;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  get isIdle(): boolean {
    return [...this.#pending.values()].every((call) => call.isBackground);
  }

  /** Tells the worker what is open, and keeps it for the worker's successor. */
  async sync(input: WorkspaceInput, options?: CallOptions): Promise<Result<'workspace.sync'>> {
    const held = this.#heldInput;
    // After a failure or a cancel, there is no telling what the worker holds.
    this.#heldInput = undefined;
    const { choices, edits = [] } = input;
    const drops = input.drops.map((drop) => {
      const known = held?.drops.find(({ id }) => id === drop.id);
      return known
        ? { ...drop, files: [], stored: known.stored === drop.stored ? undefined : drop.stored }
        : drop;
    });
    let heldEdits = 0;
    while (heldEdits < edits.length && edits[heldEdits] === held?.edits?.[heldEdits]) heldEdits++;
    const onlyEdits = held?.drops === input.drops && held.choices === choices && held.edits !== input.edits;
    const summary = await this.call(
      'workspace.sync',
      { ...input, drops, edits: edits.slice(heldEdits), heldEdits, onlyEdits },
      // A cancel could cross with the answer, and leave the worker with an edit that the page has not.
      onlyEdits ? {} : options,
    );
    this.#input = input;
    this.#heldInput = input;
    return summary;
  }

  call<M extends Method>(method: M, params: Params<M>, options: CallOptions = {}): Promise<Result<M>> {
    const { signal, onProgress, isBackground = false, isUrgent } = options;
    if (signal?.aborted) return Promise.reject(new WorkerError(CANCELLED));
    const callId = this.#nextCallId++;
    const answer = new Promise<Result<M>>((resolve, reject) => {
      const cancel = (): void => this.#cancel(callId);
      const settle = (reply: Reply): void => {
        this.#pending.delete(callId);
        signal?.removeEventListener('abort', cancel);
        if ('failure' in reply) reject(new WorkerError(reply.failure));
        else resolve(reply.result as Result<M>);
      };
      const call: PendingCall = {
        method,
        params,
        onProgress,
        isBackground,
        settle,
        hasOutlivedWorker: false,
      };
      this.#pending.set(callId, call);
      signal?.addEventListener('abort', cancel);
      void this.#send(callId, call, isUrgent);
    });
    if (isUrgent) {
      const turn = Promise.race([Promise.allSettled([answer]).then(afterPaint), pause(URGENT_MS)]).then(
        () => {
          if (this.#urgentTurn === turn) this.#urgentTurn = undefined;
        },
      );
      this.#urgentTurn = turn;
    }
    return answer;
  }

  #connect(): Connection {
    const worker = this.#spawn();
    const remote = wrap<WorkerEndpoint>(worker);
    worker.addEventListener('error', () => {
      if (this.#connection?.worker === worker) this.#restart({ blame: true });
    });
    void remote.onProgress(proxy((callId, fraction) => this.#pending.get(callId)?.onProgress?.(fraction)));
    const connection: Connection = { worker, remote };
    if (this.#input)
      connection.restoring = remote
        .run(this.#nextCallId++, 'workspace.sync', this.#input)
        .then(() => (connection.restoring = undefined));
    return connection;
  }

  async #send(callId: number, call: PendingCall, isUrgent = false): Promise<void> {
    this.#connection ??= this.#connect();
    this.#heartbeat ??= setInterval(() => this.#beat(), HEARTBEAT_MS);
    const { remote, restoring } = this.#connection;
    // Even a needless wait would put the message behind the render that is due.
    if (restoring) await restoring;
    if (this.#urgentTurn && !isUrgent) await this.#urgentTurn;
    if (this.#pending.has(callId)) call.settle(await remote.run(callId, call.method, call.params));
  }

  #cancel(callId: number): void {
    this.#pending.get(callId)?.settle({ failure: CANCELLED });
    this.#awaitsCancel = true;
    void this.#connection?.remote.cancel(callId).then(() => this.#markAlive());
  }

  #markAlive(): void {
    this.#missedBeats = 0;
    this.#awaitsCancel = false;
  }

  #beat(): void {
    if (this.#pending.size === 0 && !this.#awaitsCancel) {
      clearInterval(this.#heartbeat);
      this.#heartbeat = undefined;
    } else if (++this.#missedBeats > (this.#awaitsCancel ? BEATS_AFTER_CANCEL : BEATS_UNTIL_STUCK)) {
      this.#restart({ blame: !this.#awaitsCancel });
    } else {
      void this.#connection?.remote.ping().then(() => this.#markAlive());
    }
  }

  /** With `blame`, one of the pending calls may be the cause, so none gets a third worker. */
  #restart({ blame }: { blame: boolean }): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
    this.#markAlive();
    for (const [callId, call] of this.#pending) {
      if (blame && call.hasOutlivedWorker) {
        call.settle({ failure: GAVE_UP });
      } else {
        call.hasOutlivedWorker ||= blame;
        void this.#send(callId, call);
      }
    }
  }
}

export const worker: WorkerClient = new WorkerClient(
  () => new Worker(new URL('../../worker/main.ts', import.meta.url), { type: 'module' }),
);

let lastChange: Promise<unknown> = Promise.resolve();

/** Runs a change to the open work once those before it have ended. It must not reject. */
export function inTurn<Outcome>(change: () => Promise<Outcome>): Promise<Outcome> {
  const done = lastChange.then(change);
  lastChange = done;
  return done;
}

/** Resolves once the changes so far have reached the worker. What is saved, exported or closed must have them. */
export function untilChanged(): Promise<unknown> {
  return lastChange;
}

// A few frames: long enough for an answer to be drawn, and for the view to ask its next question.
const CHECK_MS = 50;
const QUIET_CHECKS = 3;

/** Resolves once the views have what they asked the worker for, or after `limitMs`. */
export async function untilQuiet(limitMs: number, signal?: AbortSignal): Promise<void> {
  const deadline = performance.now() + limitMs;
  let quietChecks = 0;
  while (quietChecks < QUIET_CHECKS && performance.now() < deadline) {
    if (signal?.aborted) return;
    await pause(CHECK_MS);
    quietChecks = worker.isIdle ? quietChecks + 1 : 0;
  }
}
