import type { ByteSource } from '../../common/byte-source';
import { ENCODINGS } from '../../common/encodings';
import { EditError, FileError } from '../../common/errors';
import { magicOf } from '../../formats/bytes';
import { csvReadings, type CsvReading } from '../../formats/csv';
import { EncodingError, startOf, textPieces, type TextPieces } from '../../formats/text-pieces';
import { wdbxColumns } from '../../query/export/wdbx';
import type { Table } from '../../query/table';
import { knownNames } from './columns';
import { jsonSheet } from './json';
import { AmbiguityError, type ImportOptions } from './options';
import type { Header, Sheet } from './sheet';

const MAX_IMPORT_BYTES: number = 512 * 2 ** 20;
/** Of .xlsx and .ods, and of .xls. */
const WORKBOOK_MAGICS: readonly string[] = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];

/** Text in another encoding than the one assumed is a question to the user. */
function askingForEncoding(source: ByteSource, encoding: ImportOptions['encoding'] = 'utf-8'): TextPieces {
  return async function* (task) {
    try {
      yield* textPieces(source, encoding)(task);
    } catch (error) {
      if (!(error instanceof EncodingError)) throw error;
      const others = ENCODINGS.filter(({ value }) => value !== encoding);
      const answers = others.map(({ value, label }) => ({
        label: `Read as ${label}`,
        options: { encoding: value },
      }));
      throw new AmbiguityError(error.message, answers);
    }
  };
}

function csvSheet(reading: CsvReading): Sheet {
  const { names, isQuoted, separator } = reading;
  // Spreadsheets separate by semicolons where the comma is the decimal mark.
  const header: Header = { names, format: 'csv', isQuoted, usualMark: separator === ';' ? undefined : '.' };
  return {
    header,
    async *lines(task) {
      for await (const rows of reading.rows(task))
        yield rows.map(({ number, cells }) => ({ number, header, cells }));
    },
  };
}

/** The ways in which a CSV or JSON file might be read. Only its start is looked at. */
export async function openSheets(source: ByteSource, { encoding }: ImportOptions): Promise<Sheet[]> {
  if (source.size > MAX_IMPORT_BYTES)
    throw new FileError('limit', 'It is larger than the limit of 512 MiB for an import.');
  const magic = magicOf(await source.read(0, 4));
  if (WORKBOOK_MAGICS.includes(magic))
    throw new EditError('It is a workbook or a zip. In the spreadsheet, save the sheet as CSV UTF-8.');
  if (/^WD(BC|[BC]\d)$/.test(magic))
    throw new EditError('It is a table, not CSV or JSON. Open it, or compare with it.');
  const pieces = askingForEncoding(source, encoding);
  const start = await startOf(pieces);
  if (!/^\s*(\{\s*["}]|\[\s*([{[\]]|$))/.test(start)) return csvReadings(start, pieces).map(csvSheet);
  const sheet = await jsonSheet(pieces);
  if (!sheet) throw new EditError('It has no rows.');
  return [sheet];
}

/** The reading whose header names the most of a table's columns; undefined if none names any. */
export function sheetFor(sheets: readonly Sheet[], table: Table): Sheet | undefined {
  const scored = sheets.map((sheet) => ({ sheet, known: knownNames(table, sheet.header) }));
  const width = ({ header }: Sheet): number => header.names.filter(Boolean).length;
  const [best] = scored.toSorted((a, b) => b.known - a.known || width(b.sheet) - width(a.sheet));
  if (best?.known) return best.sheet;
  // In a few tables, none of WDBX Editor's names is one of ours.
  const isEditors = ({ header: { isQuoted, names } }: Sheet): boolean =>
    isQuoted === true &&
    names.length === wdbxColumns(table).length &&
    names.every((name) => /^[a-z]\w*$/i.test(name));
  return sheets.find(isEditors);
}
