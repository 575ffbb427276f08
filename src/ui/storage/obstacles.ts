import { failureOf } from '../client/worker-error';
import { ChangedElsewhere } from './database';
import type { Obstacle } from './storage-store';
import { UnusableData } from './stored-format';

export const OTHER_TAB: Obstacle = {
  kind: 'other-tab',
  text: 'The viewer is open in another tab, which does the saving. Changes made here are not saved until it closes.',
};

export const UNRESTORED: Obstacle = {
  kind: 'unrestored',
  text: 'The saved work was not restored in full. It is left as it is, so changes made here are not saved. Reload to try again.',
};

const CHANGED_ELSEWHERE: Obstacle = {
  kind: 'changed-elsewhere',
  text: 'Another tab has changed the saved files, so this tab’s work is not saved. Reload to see what is saved.',
};

const FULL: Obstacle = {
  kind: 'full',
  text: 'The browser’s storage is full, so the latest changes are not saved. Your files stay open, and what was saved before is kept.',
};

const UNUSABLE = {
  newer: 'The saved work is from a newer version of the viewer.',
  damaged: 'The saved work is damaged.',
} as const;

export function isOutOfRoom(error: unknown): error is DOMException {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

export function obstacleOf(error: unknown): Obstacle {
  if (error instanceof ChangedElsewhere) return CHANGED_ELSEWHERE;
  if (error instanceof UnusableData) {
    const outcome =
      'It is left as it is, and nothing is saved until you use “Forget everything” under Files.';
    return { kind: error.reason, text: `${UNUSABLE[error.reason]} ${error.message} ${outcome}` };
  }
  if (isOutOfRoom(error)) return FULL;
  return {
    kind: 'blocked',
    text: `The browser’s storage is blocked or failing, so your work is not saved. Your files stay open. The cause: ${failureOf(error).message}`,
  };
}
