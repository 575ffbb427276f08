import type { ByteSource } from '../../common/byte-source';
import type { Notice } from '../../common/problem';
import type { CancellableTask } from '../../common/task';
import type { DumpFile, DumpTable, SkippedStatement } from '../../formats/dump/dump-tables';
import type { TableFile } from '../../formats/table-file';
import type { Schema } from '../../schema/schema';
import type { FileId } from '../input';

// The workspace knows dumps by these types alone, so that their code loads with the first one.

export interface FoundDump {
  readonly id: FileId;
  readonly path: string;
  /** The file as it was dropped, perhaps packed. */
  readonly source: ByteSource;
  readonly file: DumpFile;
  /** It holds accounts or characters, and so is not kept in the browser. */
  readonly isPrivate: boolean;
}

/** What takes the place of a file and its layout for a table of a dump. */
export interface ServerSource {
  readonly table: DumpTable;
  readonly notices: readonly Notice[];
  /** The tables that it points into. */
  readonly targets: readonly string[];
  /** The bytes of its rows in the dump. */
  readonly sqlSize: number;
  /** About what it takes once it is packed. */
  readonly packedSize: number;
  pack(): Promise<TableFile>;
  /** While `work` runs, `task` is told how far packing has got, whichever request began it, and can cancel it. */
  watch<Value>(task: CancellableTask, work: Promise<Value>): Promise<Value>;
  schema(file: TableFile): Schema;
}

/** The dumps of one side. */
export interface ServerSet {
  /** The files that still have a say, in the order in which they are applied. */
  readonly dumps: readonly FoundDump[];
  readonly skipped: readonly SkippedStatement[];
  /** Says which files are of different cores, if some are. */
  readonly mixedCores?: string;
  /** Differs when the client tables' keys into the server do. */
  readonly keyVersion: string;
  /** A client table's schema, with keys into the server's tables that are open. */
  withKeys(schema: Schema): Schema;
  /** The open server tables that a client table may point into. */
  serverTargetsOf(table: string): string[];
}
