import { create } from 'zustand';
import type { DroppedFile } from '../../worker/contract';

export interface Importing {
  readonly table: string;
  readonly file: DroppedFile;
}

/** The file whose preview is open. It comes from the Import button, or from a drop in any view. */
export const useImporting = create<{ readonly current?: Importing }>(() => ({}));
