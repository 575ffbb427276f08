import { ok } from 'node:assert/strict';
import { bunzip2 } from '../../../archives/compression/bunzip2';
import { explode } from '../../../archives/compression/explode';
import { unpackWhole, type Decoder } from '../../../archives/compression/unpack';
import { applyCipher, BLOCK_TABLE_KEY, HASH_TABLE_KEY } from '../../../archives/mpq/crypt';
import { findMpqHeader, type MpqHeader } from '../../../archives/mpq/header';
import { bytesSource } from '../../../common/byte-source';
import { FileError } from '../../../common/errors';
import { MAX_TABLE_BYTES } from '../../../formats/limits';
import { bzip2 } from '../../archives/bzip2';
import { implode } from '../../archives/implode';
import { openTables } from '../../archives/open-for-test';
import { SEED_TABLE_NAME, seedArchives, seedTable } from '../../archives/seed-archives';
import type { Seed, Target } from '../target';

/** Less than a seed's table, so that reading it takes the path for a table's header. */
const START_BYTES = 100;
const CONTENTS = { table: seedTable(100), zeros: new Uint8Array(3000), 'one byte': Uint8Array.of(7) };

async function readArchive(bytes: Uint8Array): Promise<void> {
  const { members } = await openTables(bytes, [SEED_TABLE_NAME]);
  for (const { source } of members.filter(({ state }) => state === 'file')) {
    for (const end of [START_BYTES, source.size]) {
      const { length } = await source.read(0, end);
      ok(length === Math.min(end, source.size), 'A read gives as many bytes as were asked for.');
    }
  }
}

function archiveSeeds(extension: string): Seed[] {
  const archives = [...seedArchives()].filter(([name]) => name.endsWith(extension));
  return archives.map(([name, bytes]) => ({ name, bytes, exercise: readArchive }));
}

function cipherTables(direction: 'encrypt' | 'decrypt', bytes: Uint8Array, header: MpqHeader): Uint8Array {
  const result = new Uint8Array(bytes);
  for (const [{ position, storedSize }, key] of [
    [header.hashTable, HASH_TABLE_KEY],
    [header.blockTable, BLOCK_TABLE_KEY],
  ] as const) {
    const table = result.subarray(position, position + storedSize);
    table.set(applyCipher(direction, table, key));
  }
  return result;
}

/** A change to an encrypted table garbles all the rest of it, so the tables are mutated in the clear. */
async function withClearTables({ name, bytes }: Seed): Promise<Seed> {
  const header = await findMpqHeader(bytesSource(bytes));
  ok(header, `${name} has a header.`);
  return {
    name,
    bytes: cipherTables('decrypt', bytes, header),
    exercise: (mutated) => readArchive(cipherTables('encrypt', mutated, header)),
  };
}

function streamSeeds(method: string, pack: (content: Uint8Array) => Uint8Array, decode: Decoder): Seed[] {
  return Object.entries(CONTENTS).map(([name, content]) => ({
    name: `${name}, ${method}`,
    bytes: pack(content),
    exercise(bytes) {
      ok(decode(bytes, START_BYTES, 'start').length <= START_BYTES, 'A decoder stops at its capacity.');
      // An archive may declare any size, and memory must follow only what the stream really holds.
      unpackWhole(decode, bytes, decode(bytes, MAX_TABLE_BYTES, 'whole').length);
    },
  }));
}

export const MPQ: Target = {
  name: 'mpq',
  share: 15,
  refusal: FileError,
  seeds: () => Promise.all(archiveSeeds('.MPQ').map(withClearTables)),
};

export const ZIP: Target = { name: 'zip', share: 12, refusal: FileError, seeds: () => archiveSeeds('.zip') };

export const EXPLODE: Target = {
  name: 'explode',
  share: 8,
  refusal: FileError,
  seeds: () => [
    ...streamSeeds('plain literals', implode, explode),
    ...streamSeeds(
      'coded literals',
      (bytes) => implode(bytes, { codedLiterals: true, windowBits: 4 }),
      explode,
    ),
  ],
};

export const BZIP2: Target = {
  name: 'bzip2',
  share: 8,
  refusal: FileError,
  seeds: () => streamSeeds('bzip2', bzip2, bunzip2),
};
