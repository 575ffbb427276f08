import {
  FolderTree,
  GitCompareArrows,
  ListTree,
  MapPin,
  Network,
  PencilLine,
  Search,
  Swords,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { onDemand } from '../controls/on-demand';
import type { RecordExtras } from '../record/record-panel';

interface ViewEntry {
  /** The first part of its route. The view reads the rest with `useRoute`. */
  readonly name: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly View: ComponentType;
  /** Its icon says enough, and stands alone where the top bar is short of room. */
  readonly isCompact?: boolean;
  /** Further pages of the view, for the command palette. */
  readonly pages?: readonly { readonly path: readonly string[]; readonly label: string }[];
}

export const FilesView: ComponentType = onDemand(async () => (await import('../files/files-view')).FilesView);

/** The views beside the tables, in the order of their tabs. Each loads when it is first opened. */
export const VIEWS: readonly ViewEntry[] = [
  {
    name: 'factions',
    label: 'Factions',
    icon: Swords,
    View: onDemand(async () => (await import('../factions/factions-view')).FactionsView),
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
    name: 'talents',
    label: 'Talents',
    icon: Network,
    View: onDemand(async () => (await import('../talents/talents-view')).TalentsView),
  },
  {
    name: 'map',
    label: 'Map',
    icon: MapPin,
    isCompact: true,
    View: onDemand(async () => (await import('../map/map-view')).MapView),
  },
  {
    name: 'search',
    label: 'Search',
    icon: Search,
    isCompact: true,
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
  {
    name: 'changes',
    label: 'Changes',
    icon: PencilLine,
    View: onDemand(async () => (await import('../changes/changes-view')).ChangesView),
  },
  { name: 'files', label: 'Files', icon: FolderTree, isCompact: true, View: FilesView },
];

export const RECORD_EXTRAS: RecordExtras = new Map([
  ['FactionTemplate', onDemand(async () => (await import('../factions/record-links')).TemplateRecordLinks)],
  ['Faction', onDemand(async () => (await import('../factions/record-links')).FactionRecordLinks)],
  ['Spell', onDemand(async () => (await import('../spells/spell-record')).SpellRecord)],
  ['AnimationData', onDemand(async () => (await import('../animations/fallback-chain')).RecordChain)],
]);
