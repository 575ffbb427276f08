import { describe, expect, it } from 'vitest';
import { covers, overlaps, parseBuild } from '../build';
import { readingsIn } from '../meaning';
import { BUILTIN_TABLES } from './.';

const MAIN_BUILDS = ['1.12.1.5875', '2.4.3.8606', '3.3.5.12340'];

function cellNames(fields) {
  return fields.flatMap(({ name, count, isArray }) => {
    const elements = isArray ? Array.from({ length: count }, (_, element) => `${name}_${element}`) : [];
    return [name, ...elements].map((cell) => cell.toLowerCase());
  });
}

function termsOf(reading) {
  return [...(reading.flags ?? reading.values?.values() ?? [])];
}

describe.each(BUILTIN_TABLES)('$name', ({ layouts, meanings, label = [], serverNames, dbdNames }) => {
  const fields = layouts.flatMap((layout) => layout.fields);
  const entries = [...meanings.values()].flat();
  const columns = new Set(cellNames([...fields, ...entries.flatMap(({ axes = [] }) => axes)]));
  const readings = entries.flatMap(readingsIn);

  it('has a layout for a main build', () => {
    const builds = MAIN_BUILDS.map(parseBuild);
    expect(layouts.some((layout) => builds.some((build) => covers(layout.builds, build)))).toBe(true);
  });

  it('gives no hash, and no build without a hash, to two layouts', () => {
    const hashes = layouts.flatMap((layout) => layout.hashes);
    expect(hashes).toEqual([...new Set(hashes)]);
    const unhashed = layouts.filter((layout) => layout.hashes.length === 0);
    const clashes = unhashed.filter((a) => unhashed.some((b) => a !== b && overlaps(a.builds, b.builds)));
    expect(clashes).toEqual([]);
  });

  it('names only its own columns in meanings, cases and labels', () => {
    const named = [
      ...meanings.keys(),
      ...Object.keys({ ...serverNames, ...dbdNames }),
      ...entries.flatMap(({ cases = [] }) => cases.map(({ column }) => column)),
      ...label.flatMap((template) => [...template.matchAll(/\{(\w+)/g)].map((match) => match[1])),
    ];
    expect(named.filter((column) => !columns.has(column.toLowerCase()))).toEqual([]);
  });

  it('gives readings to integers only', () => {
    const others = fields.filter((field) => field.type !== 'int').map((field) => field.name.toLowerCase());
    expect(others.filter((column) => meanings.get(column)?.flatMap(readingsIn).length > 0)).toEqual([]);
  });

  it('has no two flags or values of one name in a column', () => {
    const repeated = readings
      .map((reading) => termsOf(reading).map(({ name }) => name))
      .flatMap((names) => names.filter((term, at) => names.indexOf(term) < at));
    expect(repeated).toEqual([]);
  });

  it('gives no constant to two flags or values of a column', () => {
    const repeated = readings
      .map((reading) =>
        termsOf(reading).flatMap(({ constant, aliases = [] }) => (constant ? [constant, ...aliases] : [])),
      )
      .flatMap((constants) => constants.filter((constant, at) => constants.indexOf(constant) < at));
    expect(repeated).toEqual([]);
  });

  it('finds masks by columns that their tables have', () => {
    const missing = readings.flatMap(({ table, bitColumn, aliasColumn }) => {
      const target = BUILTIN_TABLES.find((other) => other.name === table);
      const known = cellNames(target?.layouts.flatMap((layout) => layout.fields) ?? []);
      return [bitColumn, aliasColumn].filter((column) => column && !known.includes(column.toLowerCase()));
    });
    expect(missing).toEqual([]);
  });
});
