import * as v from 'valibot';
import { fileIdOf } from '../../common/paths';
import type {
  Choices,
  DroppedFile,
  DropReport,
  FileChoices,
  FileId,
  Refusal,
  Side,
} from '../../worker/contract';
import type { Fields, StoredFormat } from './stored-format';

interface SavedFile extends Omit<DroppedFile, 'blob'> {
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
  readonly report: DropReport;
}

/** Names an undo step, which is stored apart and never changes. */
export type StepId = string;

export interface SavedHistory {
  /** Oldest first. */
  readonly done: readonly StepId[];
  /** The next to redo last. */
  readonly undone: readonly StepId[];
  /** Each file that was downloaded with edits, and the last step that had changed it then. */
  readonly downloads: readonly { readonly file: FileId; readonly step: StepId }[];
  /** The files that the edits make differ, for a tab that has not applied them. */
  readonly editedFiles: readonly FileId[];
}

/** The list of what is saved. Each file's bytes are stored apart, under its `FileId`. */
export interface SavedWork {
  readonly drops: readonly SavedDrop[];
  /** A closed file is simply not saved, so `closed` names only closed tables of a saved dump. */
  readonly choices: Choices;
  readonly history: SavedHistory;
}

export const NOTHING_SAVED: SavedWork = {
  drops: [],
  choices: { files: {}, shown: {}, closed: [] },
  history: { done: [], undone: [], downloads: [], editedFiles: [] },
};

const NAMES = v.array(v.string());
const FILE = v.object({
  path: v.string(),
  size: v.number(),
  marker: v.optional(v.picklist(['deleted', 'patch'])),
  kind: v.optional(v.picklist(['dump', 'picture'])),
} satisfies Fields<SavedFile>);
const REFUSAL = v.object({
  path: v.string(),
  message: v.string(),
  isStray: v.optional(v.boolean()),
} satisfies Fields<Refusal>);
const NOTICE = v.object({ kind: v.string(), severity: v.picklist(['info', 'warning']), message: v.string() });
const REPORT = v.object({
  refused: v.array(REFUSAL),
  archives: v.array(v.object({ path: v.string(), notices: v.array(NOTICE) })),
  passedOver: v.number(),
} satisfies Fields<DropReport>);
const DROP = v.object({
  id: v.string(),
  side: v.picklist(['main', 'baseline']),
  isSample: v.optional(v.boolean()),
  savedAt: v.number(),
  files: v.array(FILE),
  report: REPORT,
} satisfies Fields<SavedDrop>);
const FILE_CHOICES = v.object({
  table: v.optional(v.string()),
  encoding: v.optional(v.string()),
  retyped: v.optional(v.record(v.string(), v.string())),
  hidesServerRows: v.optional(v.boolean()),
} satisfies Fields<FileChoices>);
const CHOICES = v.object({
  build: v.optional(v.number()),
  localeSlot: v.optional(v.number()),
  localeFolder: v.optional(v.string()),
  archiveOrder: v.optional(v.array(v.string())),
  baselineBelow: v.optional(v.string()),
  looseBelow: v.optional(v.string()),
  files: v.record(v.string(), FILE_CHOICES),
  shown: v.record(v.string(), v.string()),
  closed: NAMES,
} satisfies Fields<Choices>);
const HISTORY = v.object({
  done: NAMES,
  undone: NAMES,
  downloads: v.array(v.object({ file: v.string(), step: v.string() })),
  editedFiles: NAMES,
} satisfies Fields<SavedHistory>);

/** Format 1 had no edits, and kept nothing of what was wrong with a drop. */
function fromFormat1(data: unknown): SavedWork {
  // `fromStored` checks the result.
  const { drops, choices } = data as SavedWork;
  return {
    drops: drops.map((drop) => ({ ...drop, report: { refused: [], archives: [], passedOver: 0 } })),
    choices: { ...choices, closed: [] },
    history: NOTHING_SAVED.history,
  };
}

export const WORK_FORMAT: StoredFormat = {
  migrations: [fromFormat1],
  shape: v.object({ drops: v.array(DROP), choices: CHOICES, history: HISTORY } satisfies Fields<SavedWork>),
};

export function fileIdsOf({ drops }: Pick<SavedWork, 'drops'>): FileId[] {
  return drops.flatMap((drop) => drop.files.map((file) => fileIdOf(drop, file)));
}

export function stepIdsOf({ history }: SavedWork): StepId[] {
  return [...history.done, ...history.undone];
}

function isWorthSaving({ files, report }: SavedDrop): boolean {
  return (
    files.length + report.refused.length > 0 || report.archives.some(({ notices }) => notices.length > 0)
  );
}

/** Leaves out closed files, the drops that have no file or warning, and the choices about files that are not there. */
export function toSavedWork(open: readonly SavedDrop[], choices: Choices, history: SavedHistory): SavedWork {
  const closed = new Set(choices.closed);
  const drops = open
    .map((drop) => ({ ...drop, files: drop.files.filter((file) => !closed.has(fileIdOf(drop, file))) }))
    .filter(isWorthSaving);
  if (drops.length === 0) return NOTHING_SAVED;
  const ids = new Set(fileIdsOf({ drops }));
  // A table of a dump is `<the dump's id>#<table>`.
  const isThere = (id: FileId): boolean => ids.has(id) || ids.has(id.replace(/#[^#]*$/, ''));
  const files = Object.fromEntries(Object.entries(choices.files).filter(([id]) => isThere(id)));
  const shown = Object.fromEntries(Object.entries(choices.shown).filter(([, id]) => isThere(id)));
  return { drops, choices: { ...choices, files, shown, closed: choices.closed.filter(isThere) }, history };
}
