import { create } from 'zustand';
import type { SavedWork } from './saved-work';

export interface Obstacle {
  readonly kind: 'other-tab' | 'changed-elsewhere' | 'unrestored' | 'full' | 'blocked' | 'newer' | 'damaged';
  readonly text: string;
}

interface StorageState {
  /** While true no view shows, as each would claim that its files are not open. */
  readonly isRestoring: boolean;
  /** What this tab last read or wrote; undefined until it has looked. */
  readonly saved: SavedWork | undefined;
  /** Whether the open work has changed since the last attempt to save it ended. */
  readonly isSaving: boolean;
  /** Why this tab's work is not being saved. */
  readonly obstacle: Obstacle | undefined;
}

export const useStorage = create<StorageState>(() => ({
  isRestoring: false,
  saved: undefined,
  isSaving: false,
  obstacle: undefined,
}));
