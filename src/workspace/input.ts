import type { Changeset } from '../edit/changeset';
import type { ByteSource } from '../common/byte-source';
import type { Notice } from '../common/problem';
import type { TextEncoding } from '../query/text-block';
import type { Build } from '../schema/build';
import type { CellType } from '../schema/schema';

export type Side = 'main' | 'baseline';

/** Where a table is read from. `original` is the main side without its edits. */
export type TableSide = Side | 'original';

/** A drop's id, a slash and the file's path, which goes on into the archive for a member of one. */
export type FileId = string;

/** Stands for a file's bytes: other bytes under the same id have another version. Caches key on it. */
export type ContentVersion = number;

/** The page hands over Blobs; a command may read from the disk by range. */
export type FileBytes = Blob | ByteSource;

export interface DroppedFile<Bytes extends FileBytes = Blob> {
  readonly path: string;
  readonly blob: Bytes;
  /** For a saved member of an archive that stands for a table without holding it. Its blob is empty. */
  readonly marker?: 'deleted' | 'patch';
  /** For a saved file that is neither a table nor a definition. */
  readonly kind?: 'dump' | 'picture';
}

export interface Refusal {
  readonly path: string;
  readonly message: string;
  /** It is named as nothing that a client loads, so it is no fault that it does not open. */
  readonly isStray?: boolean;
}

export interface FoundArchive {
  readonly path: string;
  readonly notices: readonly Notice[];
}

/** What was wrong with a drop, which the copies of its good files cannot tell. */
export interface DropReport {
  readonly refused: readonly Refusal[];
  readonly archives: readonly FoundArchive[];
  readonly passedOver: number;
}

/** Copies of a drop's files, with its archives unpacked. They do not change when the files on disk do. */
export interface StoredDrop {
  readonly files: readonly DroppedFile[];
  readonly report: DropReport;
}

/** Files that arrived together. */
export interface Drop<Bytes extends FileBytes = Blob> {
  readonly id: string;
  readonly side: Side;
  readonly files: readonly DroppedFile<Bytes>[];
  readonly isSample?: boolean;
  /** Read in place of the files that they are copies of. */
  readonly stored?: StoredDrop;
  /** When these copies were taken, for files that came back from the browser's storage. */
  readonly savedAt?: number;
}

/** What the user has said about one file. */
export interface FileChoices {
  readonly table?: string;
  readonly encoding?: TextEncoding;
  /** The server's `_dbc` rows are not laid on top of it. */
  readonly hidesServerRows?: boolean;
  readonly retyped?: Readonly<Record<string, CellType>>;
}

export interface Choices {
  readonly build?: Build;
  readonly localeSlot?: number;
  /** Which of a client's locale folders is active. */
  readonly localeFolder?: string;
  /** Archive paths from the lowest priority to the highest, where the user overrules the client's order. */
  readonly archiveOrder?: readonly string[];
  /** This archive and those above it beat the loose files that were dropped before them. */
  readonly looseBelow?: string;
  /**
   * Makes shadowed copies the baseline: the client as it was below this archive or, with `*`, the copy
   * under each table's winner.
   */
  readonly baselineBelow?: string;
  readonly files: Readonly<Record<FileId, FileChoices>>;
  /** The copy to show in place of the winning one, by table name in lower case. */
  readonly shown: Readonly<Record<string, FileId>>;
  readonly closed: readonly FileId[];
}

/** All that a workspace follows from. The page keeps it, so a new worker can pick up where one died. */
export interface WorkspaceInput<Bytes extends FileBytes = Blob> {
  /** Oldest first. A drop that the session already holds may come without its files and copies. */
  readonly drops: readonly Drop<Bytes>[];
  readonly choices: Choices;
  /** The baseline's build, where it is not to be detected. `choices.build` is for the open files alone. */
  readonly baselineBuild?: Build;
  /** The undo steps that are done, oldest first. */
  readonly edits?: readonly Changeset[];
  /** `edits` go on from this many of those that the session holds. */
  readonly heldEdits?: number;
  /** The drops and choices are those that the session holds. */
  readonly onlyEdits?: boolean;
  /** The URL of the app's folder, beside which definitions may be served. */
  readonly baseUrl?: string;
}
