import type { ProblemKind } from '../../worker/problems/problem';

/** From the gravest to the slightest, which is the order of a list. */
export const KIND_LABELS: Readonly<Record<ProblemKind, string>> = {
  refused: 'Cannot be opened',
  damage: 'Damage',
  'other-build': 'Another build',
  'string-offset': 'Bad string offsets',
  'duplicate-id': 'Duplicate IDs',
  'invalid-text': 'Invalid text',
  layout: 'Layout does not fit',
  archive: 'Archive',
  definitions: 'Definitions',
  'fallback-loop': 'Fallback loop',
  'both-lists': 'Enemy and friend',
  'broken-key': 'Keys with no row',
  encrypted: 'Encrypted rows',
};
