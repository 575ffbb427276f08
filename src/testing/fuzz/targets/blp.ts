import { equal } from 'node:assert/strict';
import { FileError } from '../../../common/errors';
import { decodeBlp } from '../../../formats/blp';
import { sampleIcons } from '../../../workspace/sample/pictures';
import type { Target } from '../target';

/** The header's encoding, alpha bits and DXT kind. Any bytes are good pixels in each. */
const ENCODINGS = [
  [1, 1, 0],
  [1, 4, 0],
  [2, 1, 0],
  [2, 8, 1],
  [2, 8, 7],
  [3, 8, 0],
];

function exercise(bytes: Uint8Array): void {
  const { width, height, pixels } = decodeBlp(bytes);
  equal(pixels.length, width * height * 4);
}

export const BLP: Target = {
  name: 'blp',
  share: 2,
  refusal: FileError,
  seeds: () =>
    sampleIcons().map(({ name, bytes }, index) => {
      bytes.set(ENCODINGS[index] ?? [], 8);
      return { name, bytes, exercise };
    }),
};
