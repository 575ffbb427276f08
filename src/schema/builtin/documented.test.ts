import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { covers, formatVersion, parseBuild } from '../build';
import { SETTLED_BUILDS } from '../releases';
import { BUILTIN_TABLES } from './index';

const BUILDS = [...SETTLED_BUILDS, parseBuild('10.1.5.50791'), parseBuild('12.0.0.65028')];

it('docs/formats.md lists the built-in tables with their builds', () => {
  const page = readFileSync(new URL('../../../docs/formats.md', import.meta.url), 'utf8');
  const section = page.split(/^## /m).find((text) => text.startsWith('Built-in tables'));
  const [heading, , ...rows] = section
    .match(/(?<=^\|).*(?=\|)/gm)
    .map((line) => line.split('|').map((cell) => cell.trim()));
  const listed = BUILDS.filter((build) => heading.includes(formatVersion(build)));
  expect(heading).toEqual(['Table', ...listed.map(formatVersion)]);
  expect(rows).toEqual(
    BUILTIN_TABLES.map(({ name, layouts }) => [
      name,
      ...listed.map((build) => (layouts.some(({ builds }) => covers(builds, build)) ? '✓' : '')),
    ]),
  );
});
