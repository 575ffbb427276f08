import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../common/task';
import { tableOf } from '../testing/tables';
import { uniformColumns } from './uniform-columns';

describe('uniformColumns', () => {
  it('tells empty and constant columns from the rest', async () => {
    const table = tableOf(
      'T',
      { Zero: 'int', Blank: 'string', Same: 'float', Big: 'uint64', Bad: 'string' },
      [
        { Same: 1.5, Big: 2n ** 60n },
        { Same: 1.5, Big: 2n ** 60n + 1n, Bad: 999 },
      ],
    );
    expect(await uniformColumns(table, UNWATCHED)).toEqual({ empty: [0, 1], constant: [2] });
  });
});
