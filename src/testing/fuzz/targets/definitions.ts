import { ok } from 'node:assert/strict';
import { zipCrc } from '../../../archives/compression/checksums';
import { FileError } from '../../../common/errors';
import type { TableFile } from '../../../formats/table-file';
import { writeWdbc } from '../../../formats/write-wdbc';
import { floatField, idField, intField, stringField } from '../../../formats/stored-fields';
import { applyMeta } from '../../../schema/dbd/apply-meta';
import { decodeDefinition } from '../../../schema/dbd/definition-text';
import { parseDbd } from '../../../schema/dbd/parse-dbd';
import { parseManifest, parseMapping, parseTerms } from '../../../schema/dbd/parse-meta';
import { createDefinitions } from '../../../schema/definitions';
import { buildChoices } from '../../../schema/detect-build';
import type { TableDefinition } from '../../../schema/schema';
import { writeDb2 } from '../../writers/db2-writer';
import { openBytes } from '../../writers/read-back';
import { textSeeds, type Target } from '../target';
import { showTable } from './show-table';

const TABLE = 'Beacon';
const CELLS = [stringField(), intField(), intField(32, 2), floatField()];
const ROWS = [
  [1, 'North', 2, [5, -1], 0.5],
  [2, 'South', 1, [0, 2], 8],
];

const MAPPING = `FLAGS Beacon::Lights[0] Lights
ENUM Beacon::Next Kinds
COLOR Beacon::Lights[1]
ENUM Beacon::Lights[1] Kinds Beacon::Next=1 // while it is the first
`;
const TERMS = `0x1 BURNS_AT_NIGHT // and in fog
(BUILD 1.12.1.5875, 3.0.1.8622-3.3.5.12340) 0x4 Tall
(BUILD legion) 2 SMOKE?
-1 NONE
`;
const MANIFEST_TEXT =
  '[{"tableName":"Beacon","tableHash":"0A1B2C3D"},{"tableName":"Sea-lane"},{"tableHash":"1"}]';
const BUILD_WORDS = [
  '3.3.5.12340',
  '0.0.0.0',
  '99.999.999.999999',
  '-',
  ', ',
  '.',
  '//',
  '0',
  '1',
  '64',
  '4096',
];

function definitionText(hash = '00000001'): string {
  return `COLUMNS
int ID
locstring Name_lang // As on the chart
int<Beacon::ID> Next?
int Lights
float Height

BUILD 4.3.4.15595, 5.0.1.15464-6.0.1.18179
COMMENT One name a row
$id$ID<32>
Name_lang
Next<32>
Lights<u32>[2]
Height

LAYOUT ${hash}, 0A1B2C3D
BUILD 9.0.1.100, 9.0.1.150, 9.0.1.200
$noninline,id$ID<32>
Name_lang
Next<32>
Lights<32>[2]
Height
`;
}

/** A WDBC and a DB2 file, and the text of a definition that suits both. */
async function beacons(): Promise<{ files: TableFile[]; text: string }> {
  const fields = [idField('id-list'), ...CELLS];
  const db2 = await openBytes(writeDb2({ format: 'WDC3', table: TABLE, fields, sections: [{ rows: ROWS }] }));
  const dbc = await openBytes(writeWdbc([idField(), ...CELLS], ROWS));
  return { files: [dbc, db2], text: definitionText(db2.header.layoutHash) };
}

async function showFiles(
  files: readonly TableFile[],
  definition: TableDefinition,
  text: string,
): Promise<void> {
  const definitions = createDefinitions({ dropped: [definition] });
  buildChoices(definitions);
  const choice = zipCrc(Buffer.from(text));
  for (const file of files) await showTable(file, TABLE, definitions, choice);
}

export const DBD: Target = {
  name: 'dbd',
  share: 12,
  refusal: FileError,
  words: [
    ...'$id$ $relation$ $noninline,id$ $noninline,relation$ <8> <u16> <64> [1] [4096] <Beacon::Height> ?'.split(
      ' ',
    ),
    ...'\nBUILD ;\nLAYOUT 0A1B2C3D\n;\nID\n;\nName_lang[2]\n;uint;string;locstring;float'.split(';'),
    ...BUILD_WORDS,
  ],
  async seeds() {
    const { files, text } = await beacons();
    return (['utf8', 'utf16le'] as const).map((encoding) => ({
      name: encoding,
      bytes: new Uint8Array(Buffer.from(text, encoding)),
      exercise(bytes) {
        const mutated = decodeDefinition(bytes);
        return showFiles(files, parseDbd(TABLE, mutated), mutated);
      },
    }));
  },
};

export const META: Target = {
  name: 'meta',
  share: 4,
  refusal: FileError,
  words: [...'FLAGS ENUM COLOR Beacon::ID :: Name_lang Height [9] = 0x ( ) wotlk'.split(' '), ...BUILD_WORDS],
  async seeds() {
    const { files, text } = await beacons();
    const plain = parseDbd(TABLE, text);
    function show(mappingText: string, termsText: string): Promise<void> {
      const mappings = parseMapping(mappingText);
      const terms = parseTerms(termsText);
      const termFiles = new Map(mappings.map(({ termsPath = '' }) => [termsPath, terms]));
      return showFiles(files, applyMeta(plain, mappings, termFiles), mappingText + termsText);
    }
    return [
      ...textSeeds([MAPPING], (mapping) => show(mapping, TERMS)),
      ...textSeeds([TERMS], (terms) => show(MAPPING, terms)),
    ];
  },
};

export const MANIFEST: Target = {
  name: 'manifest',
  share: 2,
  refusal: FileError,
  words: ['[', ']', '{}', 'null,', '[],', '7,', '"', '../', '\\u0000', '"tableName":7,', '"tableHash":null,'],
  seeds: () =>
    textSeeds([MANIFEST_TEXT], (text) => {
      const { names } = createDefinitions({ known: parseManifest(text) });
      for (const name of names.values()) ok(encodeURIComponent(name) === name, 'A name is safe in a URL.');
    }),
};
