import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { BUILTIN_ONLY, loadAllDefinitions, openFolder, resolveFolder } from '../testing/corpus';
import { hasShared, sharedPath } from '../testing/shared-folder';
import { bindFields } from './bind-fields';

const CORE_TABLES = ['FactionTemplate', 'Faction', 'FactionGroup', 'AnimationData'];
// These need no definitions for any table.
const BUILT_IN_SETS = ['1.12-modded', '2.4.3-frFR', '3.3.5', '3.3.5-ruRU'];
// Folder, its dumps, and the start of its detected label. The mixed folders have no one build.
const SETS = [
  ['0.5.3', 105, '0.5.3'],
  ['1.12-modded', 148, '1.12'],
  ['2.4.3-frFR', 172, '2.4.3'],
  ['3.3.5', 242, '3.3.5'],
  ['3.3.5-ruRU', 12, '3.3.5'],
  ['3.3.5-modded', 0, '3.3.5'],
  ['3.3.5-faction-free', 0, '3.3.5'],
  ['4.3.0', 255, '4.3.0'],
  ['6.2.4', 4, '6.2.4'],
  ['7.x', 2, ''],
  ['8.x', 3, ''],
  ['10.0.2', 558, '10.0.2'],
  ['10.1.5', 743, '10.1.5'],
  ['12.0.0', 6, '12.0.0'],
  ['achievement-in-every-format', 2, ''],
];
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function textAt(strings, offset) {
  if (offset < 0 || offset >= strings.length) return '';
  const end = strings.indexOf(0, offset);
  return decoder.decode(strings.subarray(offset, end < 0 ? undefined : end));
}

/** One function for each cell of a row. Numbers are given as bits: on floats and signs, the data overrules the dumps. */
function cellWriters({ file, schema }) {
  const readers = bindFields(file, schema.fields, schema.localeSlots);
  return schema.fields.flatMap((field, position) =>
    readers[position].map(({ read, readBig }, element) => {
      const isMask = field.type === 'locstring' && element === schema.localeSlots;
      if (readBig) return (row) => `i:${readBig(row)}`;
      if (!isMask && field.type.endsWith('string')) return (row) => textAt(file.strings, read(row));
      const mask = isMask ? -1 : 2 ** field.bits - 1;
      return Object.assign((row) => read(row) & mask, { mask });
    }),
  );
}

function dumpedCell(cell, { mask } = {}) {
  if (mask === undefined) return cell;
  return (typeof cell === 'number' ? cell : Number.parseInt(cell.slice('f:'.length), 16)) & mask;
}

function layoutOf({ schema: { fields, localeSlots } }) {
  return JSON.stringify([localeSlots, fields.map((field) => ({ ...field, meanings: undefined }))]);
}

function dumpPath(set, name) {
  return sharedPath('expected', set, `${name}.jsonl.gz`);
}

/** The first row that differs from the dump, rows compared without regard to order. */
function firstDifference(set, table) {
  const lines = gunzipSync(readFileSync(dumpPath(set, table.name)))
    .toString()
    .trimEnd()
    .split('\n')
    .slice(1);
  if (lines.length !== table.file.rowCount)
    return `${table.name}: ${table.file.rowCount} rows, not ${lines.length}`;
  const writers = cellWriters(table);
  const unmatched = { expected: [], actual: [] };
  for (const [row, line] of lines.entries()) {
    const actual = writers.map((write) => write(row));
    const expected = [];
    for (const value of JSON.parse(line)) {
      for (const cell of Array.isArray(value) ? value : [value])
        expected.push(dumpedCell(cell, writers[expected.length]));
    }
    if (actual.length === expected.length && actual.every((cell, at) => cell === expected[at])) continue;
    unmatched.actual.push(actual.join('\0'));
    unmatched.expected.push(expected.join('\0'));
  }
  const expected = unmatched.expected.toSorted();
  const actual = unmatched.actual.toSorted();
  const at = actual.findIndex((row, index) => row !== expected[index]);
  return at < 0 ? [] : `${table.name}: ${actual[at]} is not ${expected[at]}`.replaceAll('\0', '|');
}

describe.runIf(hasShared)('real files', { timeout: 120_000 }, () => {
  let definitions;
  beforeAll(async () => {
    definitions = await loadAllDefinitions();
  }, 120_000);

  it.each(SETS)(
    '%s opens, and equals its %i dumps with the build detected',
    async (set, dumpCount, label) => {
      const { files, refused } = await openFolder('corpus', set);
      expect(refused).toEqual({});
      const hasDump = ({ name }) => existsSync(dumpPath(set, name));

      const full = resolveFolder(files, definitions);
      expect(full.folder.label ?? '').toContain(label);
      const dumped = full.resolved.filter(hasDump);
      expect(dumped).toHaveLength(dumpCount);
      expect(dumped.flatMap((table) => firstDifference(set, table))).toEqual([]);

      const { resolved } = resolveFolder(files, BUILTIN_ONLY);
      const due = resolved.filter(
        ({ schema }) => BUILT_IN_SETS.includes(set) || CORE_TABLES.includes(schema.table),
      );
      expect(due.filter(({ schema }) => schema.source !== 'builtin').map(({ name }) => name)).toEqual([]);
      // The same layout reads the same cells, so only the others are compared again.
      const layouts = new Map(dumped.map((table) => [table.name, layoutOf(table)]));
      const others = due.filter((table) => hasDump(table) && layoutOf(table) !== layouts.get(table.name));
      expect(others.flatMap((table) => firstDifference(set, table))).toEqual([]);
    },
  );

  it('calls out the one modded file whose strings do not fit its table', async () => {
    const { files } = await openFolder('corpus', '3.3.5-modded');
    const calledOut = resolveFolder(files, definitions).resolved.filter(({ schema }) =>
      schema.notices.some(({ message }) => message.includes('strings do not fit')),
    );
    expect(calledOut.map(({ name }) => name)).toEqual(['CreatureType.dbc']);
  });

  it('has nothing to remark on any layout of a stock 3.3.5 folder', async () => {
    const { files } = await openFolder('corpus', '3.3.5');
    const notices = resolveFolder(files, definitions).resolved.flatMap(({ schema }) => schema.notices);
    expect(notices).toEqual([]);
  });
});
