import { archiveOf } from '../../archives/load-order';
import { withoutOldArchives } from '../workspace/archive-stack';
import { createCatalog } from '../workspace/catalog';
import type { DroppedFile, FileId, Side } from '../workspace/input';
import type { FoundTable } from '../workspace/scan-drop';
import type { Session } from '../workspace/session';

export interface UsedFile extends Pick<DroppedFile, 'path' | 'marker'> {
  readonly id: FileId;
  readonly dropId: string;
  readonly size: number;
  /** The weaker copies of its table, which would pass for the table if this one went missing. */
  readonly hides: readonly FileId[];
}

function describeTable({ id, drop, path, state, source }: FoundTable, hides: readonly FileId[]): UsedFile {
  const file = { id, dropId: drop.id, path, hides };
  return state === 'deleted' || state === 'patch'
    ? { ...file, size: 0, marker: state }
    : { ...file, size: source.size };
}

function tablesInUse({ scanned, workspace: { parts } }: Session, side: Side): UsedFile[] {
  const { choices, definitions } = parts;
  const found = scanned.flatMap(({ drop, scan }) => (drop.side === side ? scan.tables : []));
  // Baseline files stay open while shadowed copies stand in for them.
  const isSetAside = side === 'baseline' && choices.baselineBelow !== undefined;
  const { entries } = isSetAside ? createCatalog(found, choices, definitions) : parts[side];
  const weakerCopies = new Map(
    [...entries.values()].flatMap(({ copies }) =>
      copies.map(({ id }, rank) => [id, copies.slice(rank + 1).map((copy) => copy.id)] as const),
    ),
  );
  const closed = new Set(choices.closed);
  // The catalog leaves out the archives of other locales, but the user can still switch to them.
  return withoutOldArchives(found)
    .filter(({ id, path }) => weakerCopies.has(id) || (archiveOf(path) !== undefined && !closed.has(id)))
    .map((table) => describeTable(table, weakerCopies.get(table.id) ?? []));
}

function definitionsInUse({ scanned }: Session): UsedFile[] {
  const files = scanned.flatMap(({ drop, scan }) =>
    scan.definitionFiles.map(({ path, source }) => ({
      id: `${drop.id}/${path}`,
      dropId: drop.id,
      path,
      size: source.size,
      hides: [],
    })),
  );
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

/** What it takes to open the same work again: nothing that was closed, replaced, refused or passed over. */
export function filesInUse(session: Session): UsedFile[] {
  return [...tablesInUse(session, 'main'), ...tablesInUse(session, 'baseline'), ...definitionsInUse(session)];
}
