import { expect, it } from 'vitest';
import { changedSpans } from './diff-cell';

it.each([
  ['Deals 15 damage.', 'Deals 150 damage.', ['Deals ', '15', '150', ' damage.']],
  ['a a', 'a a a', ['a a', '', ' a', '']],
  ['Буря', 'Бура', ['', 'Буря', 'Бура', '']],
  ['', 'Fen', ['', '', 'Fen', '']],
])('parts "%s" and "%s" at whole words', (before, after, spans) => {
  expect(Object.values(changedSpans(before, after))).toEqual(spans);
});
