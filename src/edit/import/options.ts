import { EditError } from '../../common/errors';
import type { TextEncoding } from '../../query/text-block';

export type DecimalMark = '.' | ',';

/** What a file cannot always tell. Each is the answer to a `Question`, or a choice of the preview. */
export interface ImportOptions {
  /** Of a file without a byte order mark. UTF-8 unless given. */
  readonly encoding?: TextEncoding;
  readonly decimalMark?: DecimalMark;
  /** How the header is read: in our names, in WDBX Editor's, or not at all, as that editor's columns in order. */
  readonly naming?: 'own' | 'wdbx' | 'wdbx-order';
  readonly skipsUnknownColumns?: boolean;
  readonly emptyNumbers?: 'keep' | 'zero';
  /** Which of several lines for one row counts. */
  readonly repeatedLines?: 'first' | 'last';
  /** What lines without an ID are: the table's rows in order, or new ones. */
  readonly linesWithoutId?: 'in-order' | 'new';
  /** Where free IDs start for those. By default, above the highest. */
  readonly firstId?: number;
  /** Where a localized string goes that the file has as one column. By default it is the language shown. */
  readonly localeSlot?: number;
  /** Also takes values that differ only by what other programs lose: digits, line breaks, letters. */
  readonly takesLosses?: boolean;
  readonly removesAbsentRows?: boolean;
}

export interface Answer {
  readonly label: string;
  readonly options: ImportOptions;
}

export interface Question {
  readonly message: string;
  readonly answers: readonly Answer[];
}

/** The file can be read in several ways. With no one to ask it is a refusal, whose message says how to mend the file. */
export class AmbiguityError extends EditError implements Question {
  readonly answers: readonly Answer[];

  constructor(message: string, answers: readonly Answer[]) {
    super(message);
    this.answers = answers;
  }
}
