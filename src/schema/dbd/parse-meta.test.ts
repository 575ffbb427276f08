import { expect, it } from 'vitest';
import { parseManifest } from './parse-meta';

it('reads names with a hash, and without one as the launcher lists a bare folder', () => {
  const entries = [{ tableName: 'Camp', tableHash: '0a1b2c3d' }, { tableName: 'Sea-lane' }];
  expect(parseManifest(JSON.stringify(entries))).toEqual([
    { name: 'Camp', hash: '0A1B2C3D' },
    { name: 'Sea-lane' },
  ]);
});

it.each([
  ['<html>', 'not valid JSON'],
  ['{"name":"A web app"}', 'lists no tables'],
  [
    '[{"tableHash":"0A1B2C3D"},{"tableName":"../Camp"},{"tableName":"Camp","tableHash":7},null]',
    'lists no tables',
  ],
])('refuses %s', (text, cause) => {
  expect(() => parseManifest(text)).toThrow(cause);
});
