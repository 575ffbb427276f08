import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { bitsOfFloat, floatFromBits, formatFloat } from './float-bits';

it.each([
  [0x3dcc_cccd, '0.1'],
  [0x3f80_0000, '1'],
  [0x4b80_0000, '16777216'],
  [0x7f7f_ffff, '3.4028235e+38'],
  [0x0000_0001, '1e-45'],
  [0x0000_0000, '0'],
  [0x8000_0000, '-0'],
  [0x7f80_0000, 'Infinity'],
  [0xff80_0000, '-Infinity'],
  [0x7fc0_0000, 'NaN'],
])('prints the bits %i as %s', (bits, text) => {
  expect(formatFloat(bits)).toBe(text);
});

it('prints any float so that it parses to the same bits', () => {
  const floats = fc.nat(0xffff_ffff).filter((bits) => !Number.isNaN(floatFromBits(bits)));
  const property = fc.property(floats, (bits) => {
    expect(bitsOfFloat(Number(formatFloat(bits)))).toBe(bits);
  });
  fc.assert(property, { seed: 8606, numRuns: 1000 });
});
