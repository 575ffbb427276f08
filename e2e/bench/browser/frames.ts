interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds, as is `dur`. */
  readonly ts: number;
  readonly dur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

export type FrameCosts = Record<'script' | 'longestTask', number>;

export const FRAME_MARK = 'bench-frame';
export const TRACE_CATEGORIES: string[] = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'v8.execute',
];

/** The ways into script. Layout that script forces lies within them. */
const SCRIPT_EVENTS = new Set(['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'v8.evaluateModule']);

/** In milliseconds: the page's script from one mark to the next at the 95th percentile, and its longest task. */
export function frameCosts(trace: string): FrameCosts {
  const { traceEvents } = JSON.parse(trace) as { traceEvents: TraceEvent[] };
  const isMark = ({ name, args }: TraceEvent): boolean =>
    name === 'TimeStamp' && args?.data?.message === FRAME_MARK;
  const first = traceEvents.find(isMark);
  const events = traceEvents
    .filter(({ pid, tid }) => pid === first?.pid && tid === first.tid)
    .toSorted((a, b) => a.ts - b.ts);

  const frames: number[] = [];
  let countedUntil = 0;
  let longestTask = 0;
  for (const event of events) {
    const { name, ts, dur = 0 } = event;
    if (isMark(event)) frames.push(0);
    if (frames.length === 0) continue;
    if (name === 'RunTask') longestTask = Math.max(longestTask, dur);
    if (SCRIPT_EVENTS.has(name) && ts + dur > countedUntil) {
      frames.push((frames.pop() ?? 0) + ts + dur - Math.max(ts, countedUntil));
      countedUntil = ts + dur;
    }
  }

  const script = frames.toSorted((a, b) => a - b)[Math.ceil(frames.length * 0.95) - 1];
  if (!script || !longestTask) throw new Error("The trace lacks Chromium's events for script and tasks.");
  return { script: script / 1000, longestTask: longestTask / 1000 };
}
