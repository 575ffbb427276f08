import {
  Compass,
  FolderTree,
  GitCompareArrows,
  ListTree,
  Search,
  Swords,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, type ComponentType, type ReactElement } from 'react';
import { EmptyState } from '../controls/empty-state';
import { onDemand } from '../controls/on-demand';
import { href } from '../routing/route';
import { usePath } from '../routing/router';
import { TableView } from '../table/table-view';
import { useTableSummary, useWorkspace } from '../work/workspace-store';
import { Welcome } from './welcome';

export interface ViewEntry {
  /** The first part of its route. The view reads the rest with `useRoute`. */
  readonly name: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly View: ComponentType;
  /** Further pages of the view, for the command palette. */
  readonly pages?: readonly { readonly path: readonly string[]; readonly label: string }[];
}

const loadFactions = async (): Promise<ComponentType> =>
  (await import('../factions/factions-view')).FactionsView;
const FilesView = onDemand(async () => (await import('../files/files-view')).FilesView);

/** The views beside the tables, in the order of their tabs. Each loads when it is first opened. */
export const VIEWS: readonly ViewEntry[] = [
  {
    name: 'factions',
    label: 'Factions',
    icon: Swords,
    View: onDemand(loadFactions),
    pages: [
      { path: ['factions', 'finder'], label: 'Faction finder' },
      { path: ['factions', 'player'], label: 'Factions toward a new character' },
    ],
  },
  {
    name: 'animations',
    label: 'Animations',
    icon: ListTree,
    View: onDemand(async () => (await import('../animations/animations-view')).AnimationsView),
  },

  {
    name: 'search',
    label: 'Search',
    icon: Search,
    View: onDemand(async () => (await import('../search/search-view')).SearchView),
  },
  {
    name: 'compare',
    label: 'Compare',
    icon: GitCompareArrows,
    View: onDemand(async () => (await import('../compare/compare-view')).CompareView),
  },
  {
    name: 'problems',
    label: 'Problems',
    icon: TriangleAlert,
    View: onDemand(async () => (await import('../problems/problems-view')).ProblemsView),
  },
  { name: 'files', label: 'Files', icon: FolderTree, View: FilesView },
];

export function titleOf([view, subject]: readonly string[]): string {
  const title = view === 'table' ? subject : VIEWS.find(({ name }) => name === view)?.label;
  return title ? `${title} · dbc-viewer` : 'dbc-viewer';
}

// Long enough for the first table to be painted.
const PREPARE_AFTER_MS = 100;

/** Whoever opens FactionTemplate is likely to want the matrix, so its code and tables are fetched ahead. */
export function usePreparedFactions(): void {
  const isOpen = useTableSummary('FactionTemplate') !== undefined;
  useEffect(() => {
    if (!isOpen) return undefined;
    // A failure is reported by the view, if it is ever opened.
    const prepare = (): void =>
      void Promise.allSettled([
        loadFactions(),
        import('../factions/prepare').then(({ prepareMatrix }) => prepareMatrix()),
      ]);
    const timer = setTimeout(prepare, PREPARE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
}

export function CurrentView(): ReactElement {
  const [name, subject] = usePath();
  const hasTables = useWorkspace(({ summary }) => (summary?.main.tables.length ?? 0) > 0);
  if (name === undefined) return hasTables ? <FilesView /> : <Welcome />;
  if (name === 'table' && subject !== undefined) return <TableView name={subject} />;
  const entry = VIEWS.find((view) => view.name === name);
  if (entry) return <entry.View />;
  return (
    <EmptyState icon={Compass} title="There is no such view" actions={<a href={href([])}>Go to the start</a>}>
      The address names “{name}”, which the viewer does not have.
    </EmptyState>
  );
}
