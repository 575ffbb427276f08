import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { covers, formatVersion, parseBuild } from '../build';
import { BUILTIN_TABLES } from './index';

const BUILDS = [
  '0.5.3.3368',
  '1.12.1.5875',
  '2.4.3.8606',
  '3.3.5.12340',
  '4.3.4.15595',
  '5.4.8.18414',
  '6.2.4.21742',
  '7.3.5.26972',
  '10.1.5.50791',
  '12.0.0.65028',
].map(parseBuild);

it('docs/formats.md lists the built-in tables with their builds', () => {
  const page = readFileSync(new URL('../../../docs/formats.md', import.meta.url), 'utf8');
  const section = page.split(/^## /m).find((text) => text.startsWith('Built-in tables'));
  const [heading, , ...rows] = section
    .match(/(?<=^\|).*(?=\|)/gm)
    .map((line) => line.split('|').map((cell) => cell.trim()));
  expect(heading).toEqual(['Table', ...BUILDS.map(formatVersion)]);
  expect(rows).toEqual(
    BUILTIN_TABLES.map(({ name, layouts }) => [
      name,
      ...BUILDS.map((build) => (layouts.some(({ builds }) => covers(builds, build)) ? '✓' : '')),
    ]),
  );
});
