import { expect, it } from 'vitest';
import { floatField, intField, paddingField, stringField, uintField } from '../../formats/stored-fields';
import { wdbc } from '../../formats/wdbc';
import { writeWdbc } from '../../formats/write-wdbc';
import { inferLayout } from './infer-layout';

it('names such columns for their first bytes', () => {
  const file = wdbc.open(
    writeWdbc(
      [intField(32, 2), uintField(8, 3)],
      [
        [
          [1, 70_000],
          [1, 2, 3],
        ],
      ],
    ),
  );
  expect(
    inferLayout(file)
      .fields.map(({ name }) => name)
      .join(' '),
  ).toBe('ID Field_4 Field_8 Field_9 Field_10');
});

it.each([
  [
    'ID int32 string32 int8 int8 padding8',
    [intField(), intField(), stringField(), uintField(8, 2), paddingField(2)],
    (row) => [1000 + row, 70_000 + row, `Goal ${row}`, [1, row % 3]],
  ],
  [
    'ID int8 int8 int8 int8 int32',
    [intField(), uintField(8, 4), intField()],
    (row) => [row + 1, [1 + (row % 8), 1 + (row % 5), row % 2, 0], 6000 + row],
  ],
  [
    'ID string32 int8 int8 int8 float32 int32',
    [intField(), stringField(), uintField(8, 3), floatField(), intField()],
    (row) => [row + 1, `Beam ${row}`, [255, 128 + row, 200], row + 0.37, row % 4],
  ],
  ['int8 int8', [uintField(8, 2)], (row) => [[row, 1]]],
])('finds %s from the header’s totals', (expected, stored, row) => {
  const { fields } = inferLayout(wdbc.open(writeWdbc(stored, { count: 12, row })));
  expect(fields.map(({ isId, type, bits }) => (isId ? 'ID' : type + bits)).join(' ')).toBe(expected);
});
