import { rememberLast } from '../../common/collections';
import { FileError } from '../../common/errors';
import type { Notice } from '../../common/problem';
import { applyMeta } from '../../schema/dbd/apply-meta';
import { decodeDefinition } from '../../schema/dbd/definition-text';
import { parseDbd } from '../../schema/dbd/parse-dbd';
import {
  parseManifest,
  parseMapping,
  parseTerms,
  type Mapping,
  type TermEntry,
} from '../../schema/dbd/parse-meta';
import type { KnownTable } from '../../schema/definitions';
import type { TableDefinition } from '../../schema/schema';

export const MANIFEST_PATH = 'manifest.json';
const MAPPING_PATH = 'meta/mapping.dbdm';

export type OriginKind = 'dropped' | 'served' | 'github';

/** What the reads of one folder share during one load. */
export interface LoadContext {
  readonly signal: AbortSignal | undefined;
  readonly mayDownload: boolean;
  /** Set after a failure that the next request would meet too. */
  hasGivenUp: boolean;
  /** Tells the user of a file that did not load. Files with the same cause, a whole sentence, share a notice. */
  readonly report: (cause: string, path?: string, severity?: Notice['severity']) => void;
}

/** Reads bytes into a value, or throws a `FileError`. */
export type Parse<Value> = (bytes: Uint8Array) => Value;

/** A copy of WoWDBDefs, wherever it lies: its files under their usual paths. */
export interface DefinitionFolder {
  readonly kind: OriginKind;
  /** Its tables, where it can tell without a manifest. */
  readonly tables?: readonly KnownTable[];
  /** When its files were downloaded, in milliseconds since 1970. */
  readonly fetchedAt?: number;
  /** Undefined for a file that is not to be had; the context is told why. */
  read<Value>(path: string, parse: Parse<Value>, context: LoadContext): Promise<Value | undefined>;
  /** Makes every file downloaded so far due for a new download. Old copies serve until that succeeds. */
  expire?(): void;
}

/** The message of a `FileError`. Any other error is a fault, or a cancellation, and is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof FileError) return error.message;
  throw error;
}

/** Reads each file of a folder when it is first needed, and parses it once. A failed read is tried again. */
export class FolderReader {
  readonly folder: DefinitionFolder;
  readonly #parsed = new Map<string, unknown>();
  /** The paths that were read since the last `expire`. */
  readonly #fresh = new Set<string>();
  /** The reads of this load, so that tables that share a file ask for it once. */
  readonly #reads = new Map<string, { context: LoadContext; value: Promise<unknown> }>();
  readonly #withMeanings = new Map<string, ReturnType<typeof rememberLast<TableDefinition>>>();
  #mappings: readonly Mapping[] = [];

  constructor(folder: DefinitionFolder) {
    this.folder = folder;
  }

  /** Its tables, or undefined while it cannot be read. Call it before `table` in each load. */
  async open(context: LoadContext): Promise<readonly KnownTable[] | undefined> {
    const tables = this.folder.tables ?? (await this.#read(MANIFEST_PATH, parseManifest, context));
    if (tables) this.#mappings = (await this.#read(MAPPING_PATH, parseMapping, context)) ?? [];
    return tables;
  }

  /** With its flags and enums. The same object each time, until one of their files arrives or is renewed. */
  async table(name: string, context: LoadContext): Promise<TableDefinition | undefined> {
    const plain = await this.#read(`definitions/${name}.dbd`, (text) => parseDbd(name, text), context);
    const key = name.toLowerCase();
    const mappings = this.#mappings.filter((mapping) => mapping.table.toLowerCase() === key);
    if (!plain || mappings.length === 0) return plain;

    const files = new Map<string, TermEntry[]>();
    for (const path of new Set(mappings.flatMap(({ termsPath }) => termsPath ?? []))) {
      const terms = await this.#read(path, parseTerms, context);
      if (terms) files.set(path, terms);
    }
    const last = this.#withMeanings.get(key) ?? rememberLast<TableDefinition>();
    this.#withMeanings.set(key, last);
    return last([plain, this.#mappings, ...files.values()], () => applyMeta(plain, mappings, files));
  }

  /** Has downloaded files read again when next needed. What was read before serves if that fails. */
  expire(): void {
    if (!this.folder.expire) return;
    this.folder.expire();
    this.#fresh.clear();
  }

  async #read<Value>(
    path: string,
    parse: (text: string) => Value,
    context: LoadContext,
  ): Promise<Value | undefined> {
    // A load that may not download must not pass the old copy off as the renewed one.
    if (!this.#fresh.has(path) && (context.mayDownload || !this.#parsed.has(path))) {
      let read = this.#reads.get(path);
      if (read?.context !== context) {
        read = { context, value: this.folder.read(path, (bytes) => parse(decodeDefinition(bytes)), context) };
        this.#reads.set(path, read);
      }
      const value = await read.value;
      if (value !== undefined) {
        this.#parsed.set(path, value);
        this.#fresh.add(path);
      }
    }
    // A path always goes to the same parser.
    return this.#parsed.get(path) as Value | undefined;
  }
}
