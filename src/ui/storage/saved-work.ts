import * as v from 'valibot';
import type { Choices, DroppedFile, FileChoices, FileId, Side } from '../../worker/contract';
import type { Fields, StoredFormat } from './stored-format';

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

const FILE = v.object({
  path: v.string(),
  size: v.number(),
  marker: v.optional(v.picklist(['deleted', 'patch'])),
} satisfies Fields<SavedFile>);
const DROP = v.object({
  id: v.string(),
  side: v.picklist(['main', 'baseline']),
  isSample: v.optional(v.boolean()),
  savedAt: v.number(),
  files: v.array(FILE),
} satisfies Fields<SavedDrop>);
const FILE_CHOICES = v.object({
  table: v.optional(v.string()),
  encoding: v.optional(v.string()),
  retyped: v.optional(v.record(v.string(), v.string())),
} satisfies Fields<FileChoices>);
const CHOICES = v.object({
  build: v.optional(v.number()),
  localeSlot: v.optional(v.number()),
  localeFolder: v.optional(v.string()),
  archiveOrder: v.optional(v.array(v.string())),
  baselineBelow: v.optional(v.string()),
  files: v.record(v.string(), FILE_CHOICES),
  shown: v.record(v.string(), v.string()),
} satisfies Fields<SavedWork['choices']>);

export const WORK_FORMAT: StoredFormat = {
  migrations: [],
  shape: v.object({ drops: v.array(DROP), choices: CHOICES } satisfies Fields<SavedWork>),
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
