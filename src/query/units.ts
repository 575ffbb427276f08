import { formatCount, formatDuration, joinPresent } from '../common/wording';
import type { Reading, UnitReading } from '../schema/meaning';

/** `1g 50s` */
function formatMoney(copper: number): string {
  const [gold, silver] = [Math.floor(copper / 10_000), Math.floor(copper / 100) % 100];
  return joinPresent(
    ' ',
    gold > 0 && `${formatCount(gold)}g`,
    silver > 0 && `${silver}s`,
    copper % 100 > 0 && `${copper % 100}c`,
  );
}

/** The copper in `1g50s` or `1g 50s`. */
function parseMoney(text: string): bigint | undefined {
  const match = /^(?=\d)(?:(\d+)g ?)?(?:(\d+)s ?)?(?:(\d+)c)?$/i.exec(text.replaceAll(/,(?=\d{3}\D)/g, ''));
  if (!match) return undefined;
  const [, gold = 0, silver = 0, copper = 0] = match;
  return BigInt(gold) * 10_000n + BigInt(silver) * 100n + BigInt(copper);
}

function formatClock(hour: number, minute: number): string {
  return [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/**
 * From bit 0: minute (6 bits), hour (5), weekday from Sunday (3), day from 0 (6), month from 0 (4) and
 * year from 2000 (5). A part with all its bits set stands for any.
 */
function formatPackedDate(packed: number): string {
  function part(shift: number, bits: number): number | undefined {
    const value = (packed >>> shift) % 2 ** bits;
    return value === 2 ** bits - 1 ? undefined : value;
  }
  const [minute, hour, weekday] = [part(0, 6), part(6, 5), part(11, 3)];
  const [day, month, year] = [part(14, 6), part(20, 4), part(24, 5)];
  const isOnce = day !== undefined && month !== undefined && year !== undefined;
  // Beside a day of the month, stock rows leave any weekday.
  const anyDay = weekday === undefined ? 'day' : WEEKDAYS[weekday];
  const date = joinPresent(
    ' ',
    !isOnce && 'Every',
    day === undefined ? anyDay : `${month === undefined ? 'day ' : ''}${day + 1}`,
    month !== undefined && (MONTHS[month] ?? `month ${month + 1}`),
    year !== undefined && String(2000 + year),
  );
  return joinPresent(', ', date, hour !== undefined && formatClock(hour, minute ?? 0));
}

const CLOCK = String.raw`([01]?\d|2[0-3]):([0-5]\d)`;
const DATE = new RegExp(
  String.raw`^(?:(\d{4})-(\d\d)-(\d\d)|(\d\d?) ([a-z]{3}) (\d{4}))(?:,? ${CLOCK})?$`,
  'i',
);
const ANY_WEEKDAY = 7;

/** `8 Apr 2007, 06:00` or `2007-04-08 06:00`. The five bits of the year end with 2030. */
function parsePackedDate(text: string): bigint | undefined {
  const [, isoYear, isoMonth, isoDay, day = isoDay, monthName, fullYear = isoYear, hour = 0, minute = 0] =
    DATE.exec(text) ?? [];
  const month = isoMonth
    ? Number(isoMonth) - 1
    : MONTHS.findIndex((name) => name.toLowerCase() === monthName?.toLowerCase());
  const year = Number(fullYear) - 2000;
  const isDate = new Date(Date.UTC(Number(fullYear), month, Number(day))).getUTCMonth() === month;
  if (!isDate || year < 0 || year > 30) return undefined;
  return BigInt(
    (year << 24) |
      (month << 20) |
      ((Number(day) - 1) << 14) |
      (ANY_WEEKDAY << 11) |
      (Number(hour) << 6) |
      Number(minute),
  );
}

function parseHalfMinutes(text: string): bigint | undefined {
  const [, hour, minute] = new RegExp(`^${CLOCK}$`).exec(text) ?? [];
  return hour === undefined ? undefined : BigInt(Number(hour) * 120 + Number(minute) * 2);
}

const PARSERS: Partial<Record<UnitReading['kind'], (text: string) => bigint | undefined>> = {
  copper: parseMoney,
  'half-minutes': parseHalfMinutes,
  'packed-date': parsePackedDate,
};

/** The stored number for a price, a time of day or a date. Undefined for any other text or unit. */
export function parseUnit({ kind }: UnitReading, text: string): bigint | undefined {
  return PARSERS[kind]?.(text);
}

/** What a stored 1 stands for, in the units that are lengths of time. */
export const MILLISECONDS_PER: Readonly<Partial<Record<UnitReading['kind'], number>>> = {
  milliseconds: 1,
  seconds: 1000,
  hours: 3_600_000,
};

/** Zero and less are no amount, but a marker or an empty cell. */
function amount(format: (value: number) => string): (value: number) => string {
  return (value) => (value > 0 ? format(value) : '');
}

const FORMATS: Readonly<Record<UnitReading['kind'], (value: number) => string>> = {
  milliseconds: amount(formatDuration),
  seconds: amount((seconds) => formatDuration(seconds * 1000)),
  hours: amount((hours) => formatDuration(hours * 3_600_000)),
  'half-minutes': amount((halves) => formatClock(Math.floor(halves / 120), Math.floor(halves / 2) % 60)),
  copper: amount(formatMoney),
  'packed-date': amount(formatPackedDate),
};

export function isUnit(reading: Reading | undefined): reading is UnitReading {
  return reading !== undefined && reading.kind in FORMATS;
}

/** A time, a date or a price as people write it. Empty where the number is none. */
export function formatUnit({ kind }: UnitReading, value: number): string {
  return FORMATS[kind](value);
}

/** A colour's six hex digits, without its alpha. */
export function rgbOf(value: number): string {
  return (value & 0xffffff).toString(16).padStart(6, '0');
}
