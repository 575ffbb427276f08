import type { Task } from '../../common/task';
import type { DecimalMark } from './options';

export interface Header {
  readonly names: readonly string[];
  readonly format: 'csv' | 'json';
  /** Every name is in quotes, as WDBX Editor writes them. */
  readonly isQuoted?: boolean;
  /** The decimal mark to assume if no number shows it. */
  readonly usualMark?: DecimalMark;
}

/** One row of a file. */
export interface Line {
  /** Where it starts, from 1. */
  readonly number: number;
  /** In JSON it can differ from line to line. */
  readonly header: Header;
  /** Null where JSON gives no value. */
  readonly cells: readonly (string | null)[];
}

/** One way to read a file: a header, and the lines below it. They are read from the file anew each time. */
export interface Sheet {
  readonly header: Header;
  lines(task: Task): AsyncGenerator<Line[]>;
}
