import { FileError } from '../../common/errors';
import { decodeUtf8, joinBytes } from '../../formats/bytes';
import { checkDefinitionSize } from '../../schema/dbd/definition-text';
import { createDownloadCache } from './download-cache';
import {
  causeOf,
  MANIFEST_PATH,
  type DefinitionFolder,
  type Parse,
  type LoadContext,
} from '../../workspace/definitions/folder';

/** A request that failed, with a message for the user. */
class RequestError extends FileError {
  /** Other files of that host would fail the same way. */
  readonly affectsAll: boolean;

  constructor(message: string, affectsAll: boolean) {
    super('unreadable', message);
    this.affectsAll = affectsAll;
  }
}

interface RequestOptions {
  readonly signal: AbortSignal | undefined;
  /** How long the server may stay silent. A slow reply that keeps coming is not cut off. */
  readonly stallMs: number;
}

function statusError(host: string, status: number): RequestError {
  if (status === 404) return new RequestError(`${host} has no such file (404).`, false);
  if (status === 429)
    return new RequestError(
      `${host} is limiting requests (429). Try again in a few minutes, or get WoWDBDefs as one zip and drop that here.`,
      true,
    );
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
async function fetchBytes(url: URL, { signal, stallMs }: RequestOptions): Promise<Uint8Array> {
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

interface Download<Value> {
  readonly bytes: Uint8Array;
  readonly value: Value;
}

export interface WebSettings {
  /** The URL that `definitions.json` lies under. Without it, no served folder is looked for. */
  readonly appBase?: string;
  readonly githubBase?: string;
  readonly stallMs?: number;
}

const GITHUB_BASE = 'https://raw.githubusercontent.com/wowdev/WoWDBDefs/master/';
// Long enough for a poor connection, short enough that the user is still watching.
const STALL_MS = 15_000;
const NOT_CACHED =
  'The browser does not let this page store the definitions, so they must be downloaded again next time.';

async function download<Value>(
  url: URL,
  path: string,
  parse: Parse<Value>,
  context: LoadContext,
  stallMs: number,
): Promise<Download<Value> | undefined> {
  if (context.hasGivenUp) return undefined;
  try {
    const bytes = await fetchBytes(url, { signal: context.signal, stallMs });
    return { bytes, value: parse(bytes) };
  } catch (error) {
    const isRequest = error instanceof RequestError;
    if (isRequest && error.affectsAll) context.hasGivenUp = true;
    const cause = isRequest ? causeOf(error) : `The reply from ${url.host} is malformed. ${causeOf(error)}`;
    context.report(cause, path);
    return undefined;
  }
}

/** The folder that the launcher's `--definitions` serves, if there is one. */
async function findServedFolder(appBase: string, stallMs: number): Promise<DefinitionFolder | undefined> {
  let base: URL;
  try {
    const bytes = await fetchBytes(new URL('definitions.json', appBase), { signal: undefined, stallMs });
    const setting: unknown = JSON.parse(decodeUtf8(bytes));
    const url = typeof setting === 'object' && setting !== null && 'url' in setting ? setting.url : undefined;
    if (typeof url !== 'string') return undefined;
    base = new URL(url, appBase);
  } catch {
    // Offline, or on a host that lacks the file: either way nothing is served.
    return undefined;
  }
  if (base.origin !== new URL(appBase).origin) return undefined;
  return {
    kind: 'served',
    read: async (path, parse, context) =>
      (await download(new URL(path, base), path, parse, context, stallMs))?.value,
  };
}

/** Reads earlier downloads, and makes new ones only in a load that may. */
function createGithubFolder(base: string, stallMs: number): DefinitionFolder {
  const cache = createDownloadCache();
  // Files older than the manifest are from before the last refresh, and are renewed when next needed.
  let manifestTime: number | undefined;
  let expiryTime = 0;

  async function read<Value>(
    path: string,
    parse: Parse<Value>,
    context: LoadContext,
  ): Promise<Value | undefined> {
    const cached = await cache.get(path);
    const isFresh = cached !== undefined && cached.fetchedAt >= Math.max(expiryTime, manifestTime ?? 0);
    const fetched =
      context.mayDownload && !isFresh
        ? await download(new URL(path, base), path, parse, context, stallMs)
        : undefined;
    if (fetched) {
      const fetchedAt = Math.max(Date.now(), expiryTime);
      if (path === MANIFEST_PATH) manifestTime = fetchedAt;
      const isStored = await cache.put(path, { bytes: fetched.bytes, fetchedAt });
      if (!isStored) context.report(NOT_CACHED, undefined, 'info');
      return fetched.value;
    }
    if (!cached) return undefined;
    if (path === MANIFEST_PATH) manifestTime = cached.fetchedAt;
    try {
      return parse(cached.bytes);
    } catch (error) {
      context.report(`The stored copy is damaged; refresh the definitions. ${causeOf(error)}`, path);
      return undefined;
    }
  }

  return {
    kind: 'github',
    get fetchedAt(): number | undefined {
      return manifestTime;
    },
    read,
    expire(): void {
      expiryTime = Math.max(Date.now(), manifestTime ?? 0) + 1;
    },
  };
}

/** The copies of WoWDBDefs that a browser can reach: the one served beside the app, then GitHub's. */
export async function openWebFolders(settings: WebSettings): Promise<DefinitionFolder[]> {
  const { appBase, githubBase = GITHUB_BASE, stallMs = STALL_MS } = settings;
  const github = createGithubFolder(githubBase, stallMs);
  const served = appBase ? await findServedFolder(appBase, stallMs) : undefined;
  return served ? [served, github] : [github];
}
