import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasShared, sharedPath } from '../testing/shared-folder';
import { decodeBlp } from './blp';

function blp(encoding: number[], width: number, data: number[], magic = 'BLP2') {
  const bytes = Buffer.concat([Buffer.alloc(1172), Buffer.from(data)]);
  bytes.set([...Buffer.from(magic), 1, 0, 0, 0, ...encoding]);
  [width, 1, 1172].forEach((value, index) => bytes.writeUInt32LE(value, 12 + index * 4));
  return bytes;
}

test('a DXT1 block is cropped, and its fourth colour is clear where the first is the lower', () => {
  const { pixels } = decodeBlp(blp([2, 1, 0], 3, [0x1f, 0, 0, 0xf8, 0b11_10_01, 0, 0, 0]));
  expect([...pixels]).toEqual([255, 0, 0, 255, 127, 0, 127, 255, 0, 0, 0, 0]);
});

test.each([
  [blp([3, 8, 0], 4097, []), 'limit is 4,096'],
  [blp([3, 8, 0], 2, [1, 2, 3, 4]), 'cut short'],
  [blp([2, 8, 3], 1, []), 'unknown encoding'],
  [blp([3, 8, 0], 1, [], 'BLP1'), 'Warcraft III'],
])('a bad picture is refused with its cause (%#)', (bytes, cause) => {
  expect(() => decodeBlp(bytes)).toThrow(cause);
});

test.skipIf(!hasShared).each([
  ['formats/dxt1a', 'c75499200f6e6829'],
  ['formats/dxt3', 'ec81c192d22f6ecb'],
  ['formats/dxt5', 'f805bf5626a9da25'],
  ['formats/dxt5-junk-in-header', '46423135f30902c5'],
  ['formats/pala0', '1ef3734c120faf7c'],
  ['formats/pala1', 'b1651197d0a7f97e'],
  ['formats/pala4', '5664ef0e6e1f9bb7'],
  ['formats/pala8', '98c7a3516a592bd0'],
  ['formats/raw', '3c08cfba802dee8f'],
  ['icons/INV_Mace23', '1819d11fb8edbbea'],
  ['icons/Trade_Engineering', '4ee20ddb3cc71f4a'],
])('%s has its known pixels', (name, hash) => {
  const { pixels } = decodeBlp(readFileSync(sharedPath('data', 'pictures', `${name}.blp`)));
  expect(createHash('sha256').update(pixels).digest('hex').slice(0, 16)).toBe(hash);
});
