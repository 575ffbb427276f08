import { wdbc } from '../formats/wdbc';
import { Tables } from '../game/spells/rows';
import { createTable } from '../query/create-table';
import type { SampleFile } from '../workspace/sample/sample-files';
import { sampleSpellFiles } from '../workspace/sample/spells';
import { BUILTIN_ONLY, resolveFolder } from './corpus';

/** The sample's spells and talents. A given file replaces the one of its name. */
export function spellTables(given: readonly SampleFile[] = [], closed: readonly string[] = []): Tables {
  const files = [...sampleSpellFiles(), ...given].map(({ name, bytes }) => ({
    name,
    file: wdbc.open(bytes),
  }));
  const tables = resolveFolder(files, BUILTIN_ONLY).resolved.map(({ file, schema }) =>
    createTable(file, schema),
  );
  return new Tables({
    table: (name) => (closed.includes(name) ? undefined : tables.findLast((table) => table.name === name)),
  });
}
