import { expect, it } from 'vitest';
import { UNWATCHED } from '../common/task';
import { createQueryWorld } from '../testing/query-world';
import { tableOf } from '../testing/tables';
import { profileColumn } from './profile';
import { countUp } from './sort/radix-order';

const { units } = createQueryWorld();

function profile(name, table = units, rows = countUp(table.rowCount)) {
  return profileColumn(table, table.find(name)[0], rows, UNWATCHED);
}

it('counts the given rows', async () => {
  expect(await profile('Clan')).toEqual({
    distinctCount: 4,
    emptyCount: 1,
    minimum: '0',
    maximum: '99',
    commonest: '72',
  });
  expect(await profile('Level', units, Uint32Array.of())).toEqual({ distinctCount: 0, emptyCount: 0 });
});

it('gives exact extremes, and leaves NaN out of them', async () => {
  expect(await profile('Speed')).toMatchObject({ minimum: '-2.5', maximum: '0.1' });
  expect(await profile('Guid')).toMatchObject({ distinctCount: 4, maximum: '18446744073709551615' });
});

it('counts one text at two offsets, and one number with two meanings, as one value', async () => {
  const table = tableOf('T', { Text: 'string' }, [{ Text: 'xab' }, { Text: 2 }, { Text: 'ab' }, {}]);
  expect(await profile('Text', table)).toEqual({ distinctCount: 3, emptyCount: 1 });
  expect(await profile('Misc_0')).toMatchObject({ distinctCount: 3, commonest: '0' });
});
