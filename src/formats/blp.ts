import { FileError } from '../common/errors';
import { formatCount } from '../common/wording';
import { magicOf, viewOf } from './bytes';

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** R, G, B and A of each pixel, from the top row down. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
}

// The header: BLP2, u32 1, u8 encoding, u8 alpha bits, u8 DXT kind, u8 has levels, u32 width, u32 height,
// 16 offsets, 16 sizes (not to be trusted), and a palette of 256 times B, G, R and a spare byte.
const PALETTE_START = 148;
export const BLP_HEADER_BYTES: number = PALETTE_START + 256 * 4;
export const BLP_ENCODING = { palette: 1, dxt: 2, plain: 3 } as const;
const DXT = { 1: 0, 3: 1, 5: 7 } as const;
const MAX_SIDE = 4096;

/** The value number `index` among those of `bits` bits each, packed from the lowest bit of `start`. */
function packed(data: Uint8Array, start: number, index: number, bits: number): number {
  const at = start + ((index * bits) >> 3);
  return (((data[at] ?? 0) | ((data[at + 1] ?? 0) << 8)) >> ((index * bits) & 7)) & ((1 << bits) - 1);
}

function putBgr({ pixels }: Picture, pixel: number, from: Uint8Array, at: number, alpha: number): void {
  for (let channel = 0; channel < 3; channel++) pixels[pixel * 4 + channel] = from[at + 2 - channel] ?? 0;
  pixels[pixel * 4 + 3] = alpha;
}

/** From 5, 6 and 5 bits. */
function widened(color: number): number[] {
  const [red, green, blue] = [color >> 11, (color >> 5) & 63, color & 31];
  return [(red << 3) | (red >> 2), (green << 2) | (green >> 4), (blue << 3) | (blue >> 2), 255];
}

function blockColors(data: Uint8Array, at: number, isDxt1: boolean, hasAlpha: boolean): number[][] {
  const [first, second] = [packed(data, at, 0, 16), packed(data, at, 1, 16)];
  const [a, b] = [widened(first), widened(second)];
  const mix = (ofA: number, ofB: number): number[] =>
    a.map((value, channel) => Math.floor((ofA * value + ofB * (b[channel] ?? 0)) / (ofA + ofB)));
  if (first > second || !isDxt1) return [a, b, mix(2, 1), mix(1, 2)];
  return [a, b, mix(1, 1), [0, 0, 0, hasAlpha ? 0 : 255]];
}

function dxt5Alpha(data: Uint8Array, at: number, pixel: number): number {
  const [a, b, index] = [data[at] ?? 0, data[at + 1] ?? 0, packed(data, at + 2, pixel, 3)];
  if (index < 2) return index === 0 ? a : b;
  const steps = a > b ? 7 : 5;
  if (index > steps) return index === 6 ? 0 : 255;
  return Math.floor(((steps + 1 - index) * a + (index - 1) * b) / steps);
}

/** Blocks of 4 × 4 pixels: 8 bytes of alpha, except in DXT1, then two colours and 2 bits a pixel. */
function readDxt(
  { width, height, pixels }: Picture,
  data: Uint8Array,
  kind: number,
  hasAlpha: boolean,
): void {
  const alphaBytes = kind === DXT[1] ? 0 : 8;
  for (let top = 0, at = 0; top < height; top += 4) {
    for (let left = 0; left < width; left += 4, at += alphaBytes + 8) {
      const colors = blockColors(data, at + alphaBytes, kind === DXT[1], hasAlpha);
      for (let pixel = 0; pixel < 16; pixel++) {
        const [x, y] = [left + (pixel & 3), top + (pixel >> 2)];
        if (x >= width || y >= height) continue;
        const to = (y * width + x) * 4;
        pixels.set(colors[packed(data, at + alphaBytes + 4, pixel, 2)] ?? [], to);
        if (kind === DXT[3]) pixels[to + 3] = packed(data, at, pixel, 4) * 17;
        if (kind === DXT[5]) pixels[to + 3] = dxt5Alpha(data, at, pixel);
      }
    }
  }
}

/** The largest level of a BLP2 file. Throws a `FileError`. */
export function decodeBlp(bytes: Uint8Array): Picture {
  const magic = magicOf(bytes);
  if (magic === 'BLP1') throw new FileError('unsupported', 'It is BLP1, the picture format of Warcraft III.');
  if (magic !== 'BLP2') throw new FileError('damaged', 'It is not a BLP2 picture.');
  if (bytes.length < PALETTE_START) throw new FileError('damaged', 'The picture’s header is cut short.');
  const word = (at: number): number => viewOf(bytes).getUint32(at, true);
  if (word(4) === 0) throw new FileError('unsupported', 'It holds a JPEG, which the game does not use.');
  const [encoding = 0, alphaBits = 0, kind = 0] = bytes.subarray(8, 11);
  const [width, height] = [word(12), word(16)];
  const count = width * height;
  if (count === 0) throw new FileError('damaged', 'The picture has no pixels.');
  if (Math.max(width, height) > MAX_SIDE) {
    const [wide, high, limit] = [width, height, MAX_SIDE].map(formatCount);
    throw new FileError(
      'limit',
      `The picture is ${wide} × ${high} pixels, and the limit is ${limit} a side.`,
    );
  }

  const blocks = Math.ceil(width / 4) * Math.ceil(height / 4);
  const size = {
    [BLP_ENCODING.palette]: [0, 1, 4, 8].includes(alphaBits) && count + Math.ceil((count * alphaBits) / 8),
    [BLP_ENCODING.dxt]: Object.values<number>(DXT).includes(kind) && blocks * (kind === DXT[1] ? 8 : 16),
    [BLP_ENCODING.plain]: count * 4,
  }[encoding];
  if (!size) throw new FileError('unsupported', 'The picture has an unknown encoding.');
  const data = bytes.subarray(word(20), word(20) + size);
  if (data.length < size) throw new FileError('damaged', 'The picture is cut short.');

  const picture = { width, height, pixels: new Uint8ClampedArray(count * 4) };
  if (encoding === BLP_ENCODING.dxt) readDxt(picture, data, kind, alphaBits > 0);
  else if (encoding === BLP_ENCODING.plain) {
    for (let at = 0; at < count; at++) putBgr(picture, at, data, at * 4, data[at * 4 + 3] ?? 0);
  } else {
    for (let at = 0; at < count; at++) {
      const alpha = alphaBits ? (packed(data, count, at, alphaBits) * 255) / (2 ** alphaBits - 1) : 255;
      putBgr(picture, at, bytes, PALETTE_START + (data[at] ?? 0) * 4, alpha);
    }
  }
  return picture;
}
