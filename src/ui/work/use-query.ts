import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Failure, Method, Params, Result } from '../../worker/contract';
import { useRouter } from '../routing/router';
import { useWorkspace } from './workspace-store';
import { failureOf, worker, type CallOptions } from '../client/worker-client';

export interface Query<Data> {
  /** The last good answer. It stays while a newer question is pending or has failed. */
  readonly data: Data | undefined;
  readonly failure: Failure | undefined;
  readonly isPending: boolean;
  /** From 0 to 1, once the work has run long enough to report. */
  readonly progress: number | undefined;
}

interface Answer<Data> {
  readonly question?: string;
  readonly data?: Data;
  readonly failure?: Failure;
}

function questionOf(revision: number, key: string | undefined): string | undefined {
  return key === undefined ? undefined : `${revision} ${key}`;
}

/**
 * Runs `load` whenever `key` or the open files change, cancelling the run before it, so an older answer
 * never replaces a newer one. An undefined key asks nothing.
 *
 * Where the key and `load` follow from the URL and the open files alone, `keyNow` gives the key as of this
 * moment. The worker is then asked as they change, and works while the page renders.
 */
export function useLoad<Data>(
  key: string | undefined,
  load: (options: CallOptions) => Promise<Data>,
  keyNow?: () => string | undefined,
): Query<Data> {
  // A record's hundreds of editors ask nothing until they are used, and must not all render for each edit.
  const revision = useWorkspace((state) => (key === undefined ? 0 : state.revision));
  const question = questionOf(revision, key);
  const [answer, setAnswer] = useState<Answer<Data>>({});
  const [progress, setProgress] = useState<{ question: string; fraction: number }>();
  const running = useRef<{ question: string; controller: AbortController }>(undefined);

  async function answerWith(asked: string, signal: AbortSignal): Promise<void> {
    try {
      const data = await load({
        signal,
        onProgress: (fraction) => setProgress({ question: asked, fraction }),
      });
      if (!signal.aborted) setAnswer({ question: asked, data });
    } catch (error) {
      if (!signal.aborted) setAnswer(({ data }) => ({ question: asked, data, failure: failureOf(error) }));
    }
  }
  const ask = useEffectEvent((asked: string | undefined): void => {
    if (asked === running.current?.question) return;
    running.current?.controller.abort();
    running.current =
      asked === undefined ? undefined : { question: asked, controller: new AbortController() };
    if (running.current) void answerWith(running.current.question, running.current.controller.signal);
  });
  useEffect(() => ask(question), [question]);

  const askNow = useEffectEvent(() => ask(questionOf(useWorkspace.getState().revision, keyNow?.())));
  const asksEarly = keyNow !== undefined;
  useEffect(() => {
    const stops = asksEarly ? [useRouter, useWorkspace].map((store) => store.subscribe(() => askNow())) : [];
    return () => {
      for (const stop of stops) stop();
      ask(undefined);
    };
  }, [asksEarly]);

  const isPending = question !== undefined && answer.question !== question;
  return {
    data: question === undefined ? undefined : answer.data,
    failure: answer.question === question ? answer.failure : undefined,
    isPending,
    progress: isPending && progress?.question === question ? progress.fraction : undefined,
  };
}

/** One worker method's answer for these parameters, which must be JSON. */
export function useQuery<M extends Method>(method: M, params: Params<M> | undefined): Query<Result<M>> {
  return useLoad(params === undefined ? undefined : `${method} ${JSON.stringify(params)}`, (options) =>
    params === undefined
      ? Promise.reject(new Error('Nothing was asked.'))
      : worker.call(method, params, options),
  );
}
