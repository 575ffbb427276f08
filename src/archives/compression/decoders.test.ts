import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinBytes } from '../../formats/bytes';
import { bzip2 } from '../../testing/archives/bzip2';
import { implode } from '../../testing/archives/implode';
import { bunzip2 } from './bunzip2';
import { zipCrc } from './checksums';
import { explode } from './explode';
import { inflateZlib } from './inflate';
import { unpackWhole } from './unpack';

const run = fc.tuple(fc.nat(255), fc.nat(700)).map(([byte, length]) => new Uint8Array(length).fill(byte));
const content = fc
  .array(fc.oneof(run, fc.uint8Array({ maxLength: 300, size: 'max' })), { maxLength: 12 })
  .map(joinBytes);

describe.each([
  ['zlib', (bytes: Uint8Array) => deflateSync(bytes), inflateZlib],
  ['bzip2', bzip2, bunzip2],
  ['PKWARE', (bytes: Uint8Array) => implode(bytes), explode],
  [
    'PKWARE with coded literals',
    (bytes: Uint8Array) => implode(bytes, { codedLiterals: true, windowBits: 4 }),
    explode,
  ],
])('%s', (_, pack, decode) => {
  test('gives back what was packed', () => {
    const roundTrip = fc.property(content, (bytes) => {
      expect(Buffer.compare(unpackWhole(decode, pack(bytes), bytes.length), bytes)).toBe(0);
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 60 });
  });

  test('refuses a stream of another size than declared', () => {
    const packed = pack(new Uint8Array(50_000));
    expect(() => unpackWhole(decode, packed, 100)).toThrow('more than the 100 bytes declared');
    expect(() => unpackWhole(decode, packed, 2 ** 30)).toThrow(
      '50,000 bytes, but 1,073,741,824 are declared',
    );
  });
});

test('explodes a known stream', () => {
  expect(Buffer.from(explode(Buffer.from('00048224258f807f', 'hex'), 100)).toString()).toBe('AIAIAIAIAIAIA');
});

test('zlib notices a changed byte, and allows padding', () => {
  const packed = deflateSync('stored as it is', { level: 0 });
  expect(unpackWhole(inflateZlib, joinBytes([packed, new Uint8Array(300_000)]), 15)).toHaveLength(15);
  packed[10] ^= 1;
  expect(() => unpackWhole(inflateZlib, packed, 15)).toThrow('does not match its checksum');
});

test('computes the check value of CRC-32', () => {
  expect(zipCrc(Buffer.from('123456789'))).toBe(0xcbf43926);
});
