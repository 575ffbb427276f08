import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

it('no two folders of the page import each other', () => {
  const imports = new Set<string>();
  for (const file of readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })) {
    if (!/(?<!\.test)\.tsx?$/.test(file)) continue;
    const source = readFileSync(join(import.meta.dirname, file), 'utf8');
    for (const [, target] of source.matchAll(/(?:from |import\(?\s*)'(\.[^']+)'/g)) {
      const [from, to] = [file, join(dirname(file), target)].map((path) => path.split(sep)[0]);
      if (from !== to) imports.add(`${from} → ${to}`);
    }
  }
  expect(imports).toContain('shell → table');
  expect([...imports].filter((pair) => imports.has(pair.split(' ').toReversed().join(' ')))).toEqual([]);
});
