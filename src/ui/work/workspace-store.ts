import { create } from 'zustand';
import type {
  Choices,
  Drop,
  FileChoices,
  FileId,
  Side,
  TableSummary,
  WorkspaceSummary,
} from '../../worker/contract';
import { worker } from '../client/worker-client';
import { runJob } from '../controls/messages';

export interface OpenWork {
  readonly drops: readonly Drop[];
  readonly choices: Choices;
}

interface WorkspaceState extends OpenWork {
  /** What the worker made of the drops and choices; undefined until the first of them. */
  readonly summary: WorkspaceSummary | undefined;
  /** Rises with every summary, so that all that was asked before is asked again. */
  readonly revision: number;
}

export const NOTHING_OPEN: OpenWork = { drops: [], choices: { files: {}, shown: {}, closed: [] } };
const NO_TABLES: readonly TableSummary[] = [];

export const useWorkspace = create<WorkspaceState>(() => ({
  ...NOTHING_OPEN,
  summary: undefined,
  revision: 0,
}));

let lastChange: Promise<unknown> = Promise.resolve();

export function appFolder(): string {
  return new URL('.', document.baseURI).href;
}

/** Changes apply in turn, and one that fails or is cancelled leaves all as it was. */
export function changeWork(
  label: string,
  change: (work: OpenWork) => Partial<OpenWork>,
): Promise<WorkspaceSummary | undefined> {
  const done = lastChange.then(async () => {
    const current = useWorkspace.getState();
    const { drops, choices } = { ...current, ...change(current) };
    const baseUrl = appFolder();
    const summary = await runJob(label, (options) => worker.sync({ drops, choices, baseUrl }, options));
    if (summary)
      useWorkspace.setState(({ revision }) => ({ drops, choices, summary, revision: revision + 1 }));
    return summary;
  });
  lastChange = done;
  return done;
}

export function choose(change: (choices: Choices) => Partial<Choices>): void {
  void changeWork('Applying the choice', ({ choices }) => ({ choices: { ...choices, ...change(choices) } }));
}

export function chooseForFile(id: FileId, change: (choices: FileChoices) => FileChoices): void {
  choose(({ files }) => ({ files: { ...files, [id]: { ...files[id], ...change(files[id] ?? {}) } } }));
}

/** These tables follow the load order again. */
export function withWinners(shown: Choices['shown'], tables: readonly TableSummary[]): Choices['shown'] {
  const keys = new Set(tables.map(({ name }) => name.toLowerCase()));
  return Object.fromEntries(Object.entries(shown).filter(([key]) => !keys.has(key)));
}

export function closeTable(table: TableSummary): void {
  choose(({ closed }) => ({ closed: [...closed, ...table.fileIds] }));
}

export function closeDrops(isClosed: (drop: Drop) => boolean): void {
  void changeWork('Closing files', ({ drops }) => ({ drops: drops.filter((drop) => !isClosed(drop)) }));
}

export function useRevision(): number {
  return useWorkspace((state) => state.revision);
}

export function useTables(side: Side = 'main'): readonly TableSummary[] {
  return useWorkspace((state) => state.summary?.[side].tables ?? NO_TABLES);
}

/** By name, in any letter case. */
export function useTableSummary(name: string): TableSummary | undefined {
  return useTables().find((table) => table.name.toLowerCase() === name.toLowerCase());
}
