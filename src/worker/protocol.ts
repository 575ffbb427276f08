import type { FileErrorKind } from '../common/errors';
import type { CancellableTask } from '../common/task';
import type { API_MODULES } from './api/index';
import type { Session } from '../workspace/session';
import type { Workspace } from '../workspace/workspace';

/** The first argument of every function in `api/`. */
export interface Request {
  readonly session: Session;
  /** What was open when the request arrived. */
  readonly workspace: Workspace;
  readonly task: CancellableTask;
  /** No other request is running just now. */
  readonly isAlone: () => boolean;
  /** Parts of the result to move to the page instead of copying them. */
  readonly handedOver: Transferable[];
}

type Modules = { [Name in keyof typeof API_MODULES]: Awaited<ReturnType<(typeof API_MODULES)[Name]>> };

/** `table.rows` is the function `rows` of `api/table.ts`. */
export type Method = { [Name in keyof Modules]: `${Name}.${keyof Modules[Name] & string}` }[keyof Modules];

type Handler<M extends Method> = M extends `${infer Name extends keyof Modules}.${infer Member}`
  ? Modules[Name][Member & keyof Modules[Name]]
  : never;

export type Params<M extends Method> =
  Handler<M> extends (request: Request, params: infer P) => unknown ? P : never;
export type Result<M extends Method> = Handler<M> extends (...args: never[]) => infer R ? Awaited<R> : never;

export interface FilterMistake {
  readonly start: number;
  readonly end: number;
  readonly fix?: { readonly label: string; readonly filter: string };
}

export interface Failure {
  readonly kind: FileErrorKind | 'filter' | 'edit' | 'cancelled' | 'internal';
  readonly message: string;
  readonly mistake?: FilterMistake;
  /** For a refused edit, a value that would do. */
  readonly suggestion?: string;
}

export type Reply = { readonly result: unknown } | { readonly failure: Failure };

export interface WorkerEndpoint {
  run(callId: number, method: Method, params: unknown): Promise<Reply>;
  cancel(callId: number): void;
  ping(): void;
  onProgress(listener: (callId: number, fraction: number) => void): void;
}
