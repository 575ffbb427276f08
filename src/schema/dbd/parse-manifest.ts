import { FileError } from '../../formats/file-error';
import type { KnownTable } from '../definitions';

// Names become parts of URLs and paths.
const TABLE_NAME = /^[\w-]+$/;
const TABLE_HASH = /^[\dA-F]{8}$/i;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new FileError('damaged', 'It is not valid JSON.');
  }
}

function knownTable(entry: unknown): KnownTable | undefined {
  if (typeof entry !== 'object' || entry === null) return undefined;
  const name = 'tableName' in entry ? entry.tableName : undefined;
  if (typeof name !== 'string' || !TABLE_NAME.test(name)) return undefined;
  // The launcher lists a bare folder of definitions by names alone.
  if (!('tableHash' in entry)) return { name };
  const hash = entry.tableHash;
  return typeof hash === 'string' && TABLE_HASH.test(hash) ? { name, hash: hash.toUpperCase() } : undefined;
}

/** Reads WoWDBDefs' `manifest.json`. An entry may lack a name, and then has no definition either. */
export function parseManifest(text: string): KnownTable[] {
  const entries = parseJson(text);
  const tables = Array.isArray(entries) ? entries.flatMap((entry) => knownTable(entry) ?? []) : [];
  if (tables.length === 0) throw new FileError('damaged', 'It lists no tables.');
  return tables;
}
