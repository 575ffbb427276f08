import { describe, expect, it } from 'vitest';
import { dbdText } from '../testing/schema-fixtures';
import { formatBuild } from './build';
import { parseDbd } from './dbd/parse-dbd';
import { createDefinitions } from './definitions';
import { buildChoices, detectBuild } from './detect-build';
import { matchLayout } from './choose-layout';

const definitions = createDefinitions({
  wowdbdefs: Object.entries({
    Stable: { '1.12.1.5875-6.0.1.18179': 'ID A' },
    Growing: { '1.12.1.5875': 'ID A', '3.3.3.11685-3.3.5.12340': 'ID A B', '6.0.1.18179': 'ID A B C' },
    Wrath: { '3.3.5.12340': 'ID' },
    Recent: { '3.0.1.8622-3.3.5.12340': 'ID' },
    Widened: { '2.1.0.6692-3.2.2.10505': 'ID', '3.3.0.10958-3.3.5.12340': 'ID A' },
    Lengthened: { '3.2.0.10192-3.2.2.10505': 'ID', '3.3.0.10958-3.3.5.12340': 'ID A' },
    Late: { '3.2.0.10192-3.3.5.12340': 'ID' },
    Modern: { '9.0.1.1-9.2.7.45745': 'ID' },
  }).map(([name, layouts]) => parseDbd(name, dbdText(layouts))),
});

function file(table, fieldCount, more = {}) {
  const sizes = { fieldCount, recordSize: 4 * fieldCount, rowCount: 1, hasIdList: false };
  return { table, header: { format: 'WDBC', matchBy: 'cells-and-size', ...sizes, ...more } };
}

function detect(...files) {
  const { build, label } = detectBuild(files, definitions);
  return [label, build && formatBuild(build)];
}

describe('detectBuild', () => {
  it('gives a range when several builds fit, and prefers 3.3.5a within it', () => {
    expect(detect(file('Stable', 2))).toEqual(['1.12.1 – 6.0.1', '3.3.5.12340']);
    expect(detect(file('Stable', 2), file('Growing', 3))).toEqual(['3.3.3 – 3.3.5', '3.3.5.12340']);
  });

  it('holds a file that does not fit against a build with more definitions', () => {
    expect(detect(file('Stable', 2), file('Wrath', 1), file('Growing', 4))[0]).toBe('6.0.1');
  });

  it('lets a WDB2 header outrank the count', () => {
    const stated = file('Other', 1, { format: 'WDB2', buildNumber: 21_315 });
    expect(detect(file('Growing', 4), stated)).toEqual(['6.2.4', '6.2.4.21315']);
  });

  it('does not let one stray WDB2 file relabel a folder', () => {
    const stray = file('Other', 1, { format: 'WDB2', buildNumber: 21_315 });
    expect(detect(file('Growing', 3), file('Wrath', 1), file('Stable', 2), stray)[1]).toBe('3.3.5.12340');
  });

  it('keeps a settled build against one old file, but not against two', () => {
    const folder = [file('Stable', 2), file('Recent', 1), file('Late', 1), file('Widened', 1)];
    expect(detect(...folder)).toEqual(['3.3.5', '3.3.5.12340']);
    expect(detect(...folder, file('Lengthened', 1))[0]).toBe('3.2.0 – 3.2.2');
  });

  it('does not pretend to know', () => {
    expect(detect(file('Unknown', 2))).toEqual([undefined, undefined]);
  });
});

describe('matchLayout', () => {
  const options = { definitions, folder: detectBuild([file('Wrath', 1)], definitions) };

  it.each([
    [3, { source: 'wowdbdefs', buildLabel: '3.3.5', isOtherBuild: false }],
    [2, { source: 'wowdbdefs', buildLabel: '1.12.1', isOtherBuild: true }],
    [40, { source: 'inferred', buildLabel: '3.3.5', isOtherBuild: false }],
  ])('places a file of %i cells', (cells, match) => {
    expect(matchLayout('Growing', file('Growing', cells).header, options)).toEqual(match);
  });
});

it('offers the settled builds, and the newest of each other expansion', () => {
  const labels = buildChoices(definitions).map(({ label }) => label);
  expect(labels).toContain('3.3.5.12340');
  expect(labels.filter((label) => label.startsWith('9.'))).toEqual(['9.2.7.45745']);
});
