import type { Failure } from '../../worker/protocol';

export class WorkerError extends Error {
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
