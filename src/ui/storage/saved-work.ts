import type { Choices, DroppedFile, FileChoices, FileId, Side } from '../../worker/contract';
import {
  boolean,
  fields,
  listOf,
  number,
  oneOf,
  optional,
  recordOf,
  text,
  type StoredFormat,
} from './stored-format';

export interface SavedFile extends Pick<DroppedFile, 'path' | 'marker'> {
  /** A file of no bytes has no copy. */
  readonly size: number;
}

export interface SavedDrop {
  readonly id: string;
  readonly side: Side;
  readonly isSample?: boolean;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly files: readonly SavedFile[];
}

/** The list of what is saved. Each file's bytes are stored apart, under its `FileId`. */
export interface SavedWork {
  readonly drops: readonly SavedDrop[];
  /** A closed file is simply not saved. */
  readonly choices: Omit<Choices, 'closed'>;
}

export const NOTHING_SAVED: SavedWork = { drops: [], choices: { files: {}, shown: {} } };

const FILE = fields<SavedFile>({ path: text, size: number, marker: optional(oneOf('deleted', 'patch')) });
const DROP = fields<SavedDrop>({
  id: text,
  side: oneOf('main', 'baseline'),
  isSample: optional(boolean),
  savedAt: number,
  files: listOf(FILE),
});
const FILE_CHOICES = fields<FileChoices>({
  table: optional(text),
  encoding: optional(text),
  retyped: optional(recordOf(text)),
});
const CHOICES = fields<SavedWork['choices']>({
  build: optional(number),
  localeSlot: optional(number),
  localeFolder: optional(text),
  archiveOrder: optional(listOf(text)),
  baselineBelow: optional(text),
  files: recordOf(FILE_CHOICES),
  shown: recordOf(text),
});

export const WORK_FORMAT: StoredFormat = {
  migrations: [],
  shape: fields<SavedWork>({ drops: listOf(DROP), choices: CHOICES }),
};

export function idOf(drop: Pick<SavedDrop, 'id'>, file: Pick<SavedFile, 'path'>): FileId {
  return `${drop.id}/${file.path}`;
}

export function fileIdsOf({ drops }: SavedWork): FileId[] {
  return drops.flatMap((drop) => drop.files.map((file) => idOf(drop, file)));
}

/** Leaves out the drops that have no file, and the choices about files that are not there. */
export function toSavedWork(allDrops: readonly SavedDrop[], allChoices: Choices): SavedWork {
  const { closed: _closed, ...choices } = allChoices;
  const drops = allDrops.filter(({ files }) => files.length > 0);
  if (drops.length === 0) return NOTHING_SAVED;
  const ids = new Set(fileIdsOf({ drops, choices }));
  const files = Object.fromEntries(Object.entries(choices.files).filter(([id]) => ids.has(id)));
  const shown = Object.fromEntries(Object.entries(choices.shown).filter(([, id]) => ids.has(id)));
  return { drops, choices: { ...choices, files, shown } };
}
