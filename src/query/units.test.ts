import { expect, it } from 'vitest';
import { formatUnit, parseUnit } from './units';

function packed(year, month, day, weekday, hour, minute) {
  return (year << 24) | (month << 20) | (day << 14) | (weekday << 11) | (hour << 6) | minute;
}

it.each([
  ['copper', 999_999_999, '99,999g 99s 99c'],
  ['copper', 10_005, '1g 5c'],
  ['copper', 0, ''],
  ['seconds', 604_800, '7 d'],
  ['hours', 335, '13 d 23 h'],
  ['half-minutes', 1470, '12:15'],
  ['milliseconds', -1, ''],
  ['packed-date', packed(7, 3, 7, 0, 0, 0), '8 Apr 2007, 00:00'],
  ['packed-date', packed(31, 11, 14, 7, 6, 0), 'Every 15 Dec, 06:00'],
  ['packed-date', packed(31, 15, 63, 0, 14, 0), 'Every Sunday, 14:00'],
  ['packed-date', packed(31, 15, 0, 7, 31, 63), 'Every day 1'],
  ['packed-date', packed(9, 13, 0, 7, 9, 30), '1 month 14 2009, 09:30'],
])('writes %s %i as "%s"', (kind, value, text) => {
  expect(formatUnit({ kind }, value)).toBe(text);
});

const parseMoney = (text) => parseUnit({ kind: 'copper' }, text);

it('reads dates and times of day, and none that cannot be', () => {
  const parseDate = (text) => parseUnit({ kind: 'packed-date' }, text);
  const date = BigInt(packed(27, 3, 7, 7, 6, 30));
  expect(['8 Apr 2027, 06:30', '2027-04-08 6:30'].map(parseDate)).toEqual([date, date]);
  expect(['2027-02-30', '2027-13-01', '8 Foo 2027', '2031-01-01', 'soon'].map(parseDate)).toEqual(
    Array.from({ length: 5 }),
  );
  expect(parseUnit({ kind: 'half-minutes' }, '12:15')).toBe(1470n);
});

it('reads money as it is written, or with no spaces', () => {
  expect(['1g50s', '1G 50S', '5c', '99,999g 99s 99c'].map(parseMoney)).toEqual([
    15_000n,
    15_000n,
    5n,
    999_999_999n,
  ]);
  expect(['', 'g', '5s1g', '1.5g', '1,5g'].map(parseMoney)).toEqual(Array.from({ length: 5 }));
});
