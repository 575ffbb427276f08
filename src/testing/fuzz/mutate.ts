import { joinBytes, viewOf } from '../../formats/bytes';

/** A whole number from 0 up to `limit`, which it never reaches unless that is 0. */
export type Random = (limit: number) => number;

interface Material {
  readonly random: Random;
  /** Another seed of the same target. */
  readonly donor: Uint8Array;
  readonly words: readonly string[];
}

type Mutation = (bytes: Uint8Array, material: Material) => Uint8Array;

// Around the ends of each integer width, and around the limits on cells, rows and bytes.
const EDGES = [0, 2 ** 5, 2 ** 6, 2 ** 7, 2 ** 8, 2 ** 12, 2 ** 15, 2 ** 16, 20e6, 2 ** 30, 2 ** 31];
const ODD_TEXT = ['\0', '\n', ' ', 'ж', 'İ', '😀', '\u2028', '-1', '4294967296', '1e999', '9'.repeat(30)];
const MAX_STACKED = 4;
const MAX_PIECE_BYTES = 32;
/** Enough repetition to exhaust a stack, or for a quadratic step to look like a hang. */
const MAX_REPEATED_BYTES = 2 ** 16;
/** Headers hold the counts and offsets, so half of all changes fall within this many bytes of the start. */
const HEADER_BYTES = 256;

const encoder = new TextEncoder();

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

function placeIn(bytes: Uint8Array, random: Random): number {
  return random(random(2) === 0 ? Math.min(bytes.length, HEADER_BYTES) : bytes.length + 1);
}

function spliced(bytes: Uint8Array, at: number, removed: number, added: Uint8Array): Uint8Array {
  return joinBytes([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
}

/** Changes a little-endian integer of 1, 2 or 4 bytes. */
function integerMutation(change: (value: number, random: Random) => number): Mutation {
  return (bytes, { random }) => {
    const width = pick([1, 2, 4, 4], random);
    const place = placeIn(bytes, random);
    // Most fields are aligned, but none that follows a string block.
    const at = random(4) === 0 ? place : place - (place % width);
    const old = bytes.subarray(at, at + width);
    const word = new Uint8Array(4);
    word.set(old);
    viewOf(word).setUint32(0, change(viewOf(word).getUint32(0, true), random), true);
    return spliced(bytes, at, width, word.subarray(0, old.length));
  };
}

const flipBit = integerMutation((value, random) => value ^ (1 << random(32)));
const nudge = integerMutation((value, random) => value + random(17) - 8);
const setEdge = integerMutation((_, random) => pick(EDGES, random) + random(3) - 1);
const setAny = integerMutation((_, random) => random(2 ** random(33)));

const cut: Mutation = (bytes, { random }) => bytes.subarray(0, random(bytes.length));

const remove: Mutation = (bytes, { random }) =>
  spliced(bytes, placeIn(bytes, random), 1 + random(1 + random(MAX_PIECE_BYTES)), new Uint8Array());

const graft: Mutation = (bytes, { random, donor }) => {
  const from = placeIn(donor, random);
  const piece = donor.subarray(from, from + 1 + random(MAX_PIECE_BYTES));
  return spliced(bytes, placeIn(bytes, random), random(2) * piece.length, piece);
};

const repeat: Mutation = (bytes, { random }) => {
  const at = placeIn(bytes, random);
  const piece = bytes.subarray(at, at + 1 + random(1 + random(MAX_PIECE_BYTES)));
  if (piece.length === 0) return bytes;
  const times = Math.ceil((MAX_REPEATED_BYTES >> random(17)) / piece.length);
  return spliced(bytes, at, 0, Buffer.alloc(times * piece.length, piece));
};

const insertWord: Mutation = (bytes, { random, words }) => {
  const word = pick(random(4) === 0 ? ODD_TEXT : words, random);
  return spliced(bytes, random(bytes.length + 1), random(2) * random(4), encoder.encode(word));
};

// Changes of length come less often, as they shift all that follows and are mostly refused at once.
const IN_PLACE = [flipBit, nudge, setEdge, setAny];
const BINARY = [...IN_PLACE, ...IN_PLACE, ...IN_PLACE, ...IN_PLACE, cut, remove, graft, repeat];
const TEXT = [insertWord, insertWord, insertWord, insertWord, nudge, cut, remove, graft, repeat];

/** A damaged copy of `bytes`. */
export function mutate(bytes: Uint8Array, material: Material): Uint8Array {
  const { random, words } = material;
  let mutated = bytes;
  for (let left = random(1 + random(MAX_STACKED)); left >= 0; left--) {
    mutated = pick(words.length > 0 ? TEXT : BINARY, random)(mutated, material);
  }
  return mutated;
}
