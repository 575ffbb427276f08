import * as v from 'valibot';
import { expect, it } from 'vitest';
import { fromStored, toStored } from './stored-format';

// Version 1 was one name, and version 2 a list of them.
const FORMAT = {
  migrations: [(name) => [name.trim()], (names) => ({ names })],
  shape: v.object({ names: v.array(v.string()) }),
};

it('brings every earlier version up to the current one', () => {
  const current = { names: ['Camp'] };
  expect(toStored(FORMAT, current)).toEqual({ version: 3, data: current });
  for (const [index, data] of ['Camp', ['Camp'], current].entries())
    expect(fromStored(FORMAT, { version: index + 1, data })).toEqual(current);
});

it.each([
  [{ version: 4, data: { names: [] } }, 'newer'],
  [{ version: 3, data: { names: [7] } }, 'damaged'],
  [{ version: 1, data: null }, 'damaged'],
  [{ version: 0, data: 'Camp' }, 'damaged'],
  [null, 'damaged'],
])('refuses %j as %s', (stored, reason) => {
  expect(() => fromStored(FORMAT, stored)).toThrow(expect.objectContaining({ reason }));
});
