import { ok } from 'node:assert/strict';
import { zipCrc } from '../../../archives/compression/checksums';
import { FileError } from '../../../common/errors';
import type { StoredField, TableFile } from '../../../formats/table-file';
import { createDefinitions, type Definitions } from '../../../schema/definitions';
import { identifyTable } from '../../../schema/identify-table';
import { BUILTIN_ONLY } from '../../corpus';
import { sampleFiles } from '../../../workspace/sample/sample-files';
import { openBytes } from '../../writers/read-back';
import { seedTables, type SeedTable } from '../../writers/seed-tables';
import type { Seed, Target } from '../target';
import { showTable } from './show-table';

const TABLE = 'Lanterns';
const NO_DEFINITIONS = createDefinitions({});

async function open(bytes: Uint8Array): Promise<TableFile> {
  const file = await openBytes(bytes);
  ok(file.rowCount <= bytes.length, 'A file has no more rows than bytes.');
  return file;
}

/** As if the user had dropped a definition that suits the undamaged file. */
function definitionsOf(stored: readonly StoredField[], hash: string | undefined): Definitions {
  const fields = stored.map((field, index) => ({ ...field, name: `F${index}`, isArray: field.count > 1 }));
  const layouts = [{ builds: [], hashes: hash ? [hash] : [], fields }];
  return createDefinitions({ dropped: [{ name: TABLE, layouts, meanings: new Map() }] });
}

/** Each file starts two lines of inputs: one is read by its definition, and the other by inference. */
async function seedsOf({ name, bytes, fields }: SeedTable): Promise<Seed[]> {
  const { header } = await open(bytes);
  const ways = { defined: definitionsOf(fields, header.layoutHash), inferred: NO_DEFINITIONS };
  return Object.entries(ways).map(([way, definitions]) => ({
    name: `${name}, ${way}`,
    bytes,
    exercise: async (mutated) => showTable(await open(mutated), TABLE, definitions, zipCrc(mutated)),
  }));
}

async function writtenSeeds(isWanted: (name: string) => boolean): Promise<Seed[]> {
  const tables = seedTables().filter(({ name }) => isWanted(name));
  return (await Promise.all(tables.map(seedsOf))).flat();
}

/** These reach the built-in tables, with their localized strings, keys and flags. */
function sampleSeeds(): Seed[] {
  return sampleFiles().map(({ name, bytes }) => ({
    name,
    bytes,
    async exercise(mutated) {
      const file = await open(mutated);
      await showTable(file, identifyTable(name, file.header, BUILTIN_ONLY), BUILTIN_ONLY, zipCrc(mutated));
    },
  }));
}

export const WDBC: Target = {
  name: 'wdbc',
  share: 5,
  refusal: FileError,
  seeds: async () => [...(await writtenSeeds((name) => name === 'WDBC')), ...sampleSeeds()],
};

export const DB2: Target = {
  name: 'db2',
  share: 20,
  refusal: FileError,
  seeds: () => writtenSeeds((name) => name !== 'WDBC'),
};
