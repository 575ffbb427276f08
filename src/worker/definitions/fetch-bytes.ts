import { joinBytes } from '../../formats/bytes';
import { FileError } from '../../formats/file-error';
import { checkDefinitionSize } from '../../schema/dbd/definition-text';

/** A request that failed, with a message for the user. */
export class RequestError extends FileError {
  /** Other files of that host would fail the same way. */
  readonly affectsAll: boolean;

  constructor(message: string, affectsAll: boolean) {
    super('unreadable', message);
    this.affectsAll = affectsAll;
  }
}

export interface RequestOptions {
  readonly signal: AbortSignal | undefined;
  /** How long the server may stay silent. A slow reply that keeps coming is not cut off. */
  readonly stallMs: number;
}

function statusError(host: string, status: number): RequestError {
  if (status === 404) return new RequestError(`${host} has no such file (404).`, false);
  if (status === 429)
    return new RequestError(`${host} is limiting requests (429). Try again in a few minutes.`, true);
  return new RequestError(`${host} answered with status ${status}. Try again later.`, true);
}

async function readBody(response: Response, onData: () => void): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const collector = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk): void {
      onData();
      size += chunk.length;
      checkDefinitionSize(size);
      chunks.push(chunk);
    },
  });
  await response.body?.pipeTo(collector);
  return joinBytes(chunks);
}

/** Rejects with a `FileError`, or with the signal's reason. */
export async function fetchBytes(url: URL, { signal, stallMs }: RequestOptions): Promise<Uint8Array> {
  signal?.throwIfAborted();
  const request = new AbortController();
  const abort = (): void => request.abort();
  let timer = setTimeout(abort, stallMs);
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(abort, stallMs);
  };
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, {
      signal: request.signal,
      cache: 'no-cache',
      credentials: 'same-origin',
      referrerPolicy: 'no-referrer',
    });
    if (!response.ok) throw statusError(url.host, response.status);
    return await readBody(response, keepWaiting);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof FileError) throw error;
    const problem = request.signal.aborted
      ? `${url.host} sent nothing for ${stallMs / 1000} seconds. Try again later.`
      : `${url.host} cannot be reached. Check the connection and try again.`;
    throw new RequestError(problem, true);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    abort();
  }
}
