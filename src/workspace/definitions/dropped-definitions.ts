import { checkDefinitionSize } from '../../schema/dbd/definition-text';
import type { NamedSource } from '../scan-drop';
import { causeOf, type DefinitionFolder, type Parse, type LoadContext } from './folder';

interface DroppedDefinitions {
  /** The copies of WoWDBDefs among the files, as one folder. */
  readonly folder?: DefinitionFolder;
  /** `.dbd` files outside any such copy. */
  readonly loose: readonly NamedSource[];
}

// The folder that a copy lies in, and the path within it.
const WOWDBDEFS_PATH = /^(.*\/|)(definitions\/([^/]+)\.dbd|meta\/.+\.dbd[efm]|manifest\.json)$/i;
// A `definitions` folder without a manifest or meta is a server's own, unless it is as large as only WoWDBDefs is.
const MIN_BARE_COPY_TABLES = 200;

export async function readDropped<Value>(
  { path, source }: NamedSource,
  parse: Parse<Value>,
  context: LoadContext,
): Promise<Value | undefined> {
  try {
    checkDefinitionSize(source.size);
    return parse(await source.read(0, source.size));
  } catch (error) {
    context.report(causeOf(error), path);
    return undefined;
  }
}

/** Tells copies of WoWDBDefs from the user's own files. */
export function splitDropped(files: readonly NamedSource[]): DroppedDefinitions {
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
  const loose = others.filter(({ path }) => /\.dbd(\.txt)?$/i.test(path)).map(({ file }) => file);
  if (members.length === 0) return { loose };

  const byPath = new Map(members.map(({ inner, file }) => [inner, file]));
  const folder: DefinitionFolder = {
    kind: 'dropped',
    tables: members.flatMap(({ table }) => (table === undefined ? [] : { name: table })),
    read(path, parse, context) {
      const file = byPath.get(path.toLowerCase());
      return file ? readDropped(file, parse, context) : Promise.resolve(undefined);
    },
  };
  return { folder, loose };
}
