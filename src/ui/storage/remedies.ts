import type { Message } from '../controls/messages';
import { href } from '../routing/route';
import { navigate } from '../routing/router';
import { saveThisTab } from './saver';
import type { Obstacle } from './storage-store';

const SAVE_INSTEAD = { label: 'Save this tab instead', run: (): void => void saveThisTab() };
const TRY_AGAIN = { label: 'Try saving again', run: (): void => void saveThisTab() };

export const SEE_STORAGE = { label: 'Details', run: (): void => navigate(href(['files'])) };

/** What the user can do about each obstacle, short of forgetting everything. */
export const REMEDIES: Readonly<Partial<Record<Obstacle['kind'], Message['action']>>> = {
  'other-tab': SAVE_INSTEAD,
  'changed-elsewhere': SAVE_INSTEAD,
  unrestored: SAVE_INSTEAD,
  full: TRY_AGAIN,
};
