import type { ByteSource } from '../../common/byte-source';
import { checkDefinitionSize } from '../../schema/dbd/definition-text';
import { causeOf, type Origin, type Parse, type Visit } from './origin';

export interface DroppedFile {
  readonly path: string;
  readonly source: ByteSource;
}

export interface SortedDrop {
  /** The copies of WoWDBDefs among the files, as one origin. */
  readonly origin?: Origin;
  /** `.dbd` files outside any such copy. */
  readonly loose: readonly DroppedFile[];
}

// The folder that a copy lies in, and the path within it.
const WOWDBDEFS_PATH = /^(.*\/|)(definitions\/([^/]+)\.dbd|meta\/.+\.dbd[efm]|manifest\.json)$/i;
// A `definitions` folder without a manifest or meta is a server's own, unless it is as large as only WoWDBDefs is.
const MIN_BARE_COPY_TABLES = 200;

export async function readDropped<Value>(
  { path, source }: DroppedFile,
  parse: Parse<Value>,
  visit: Visit,
): Promise<Value | undefined> {
  try {
    checkDefinitionSize(source.size);
    return parse(await source.read(0, source.size));
  } catch (error) {
    visit.report({ path, cause: causeOf(error) });
    return undefined;
  }
}

export function sortDrop(files: readonly DroppedFile[]): SortedDrop {
  const placed = files.map((file) => {
    const path = file.path.replaceAll('\\', '/');
    const [, root, inner = '', table] = WOWDBDEFS_PATH.exec(path) ?? [];
    return { file, path, root, inner: inner.toLowerCase(), table };
  });
  const roots = [...new Set(placed.flatMap(({ root }) => root ?? []))].filter((root) => {
    const members = placed.filter((entry) => entry.root === root);
    const tableCount = members.filter(({ table }) => table !== undefined).length;
    return tableCount >= MIN_BARE_COPY_TABLES || (tableCount > 0 && tableCount < members.length);
  });

  const members = placed.filter(({ root }) => root !== undefined && roots.includes(root));
  // The WoWDBDefs repository keeps its tools' test definitions under `code`.
  const others = placed.filter(
    (entry) => !members.includes(entry) && !roots.some((root) => entry.path.startsWith(`${root}code/`)),
  );
  const loose = others.filter(({ path }) => /\.dbd$/i.test(path)).map(({ file }) => file);
  if (members.length === 0) return { loose };

  const byPath = new Map(members.map(({ inner, file }) => [inner, file]));
  const origin: Origin = {
    kind: 'dropped',
    tables: members.flatMap(({ table }) => (table === undefined ? [] : { name: table })),
    read(path, parse, visit) {
      const file = byPath.get(path.toLowerCase());
      return file ? readDropped(file, parse, visit) : Promise.resolve(undefined);
    },
  };
  return { origin, loose };
}
