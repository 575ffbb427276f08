import { expect, test } from 'vitest';
import { goCommand, parsePosition } from './coordinates';

const FULL = { map: 1, x: -8840.56, y: 489.7, z: 109.6 };
const FLAT = { map: 530, x: -8840.56, y: 489.7 };

test.each([
  [
    'Map: 1 (Kalimdor) Zone: 14 (Durotar)\nX: -8840.56 Y: 489.7 Z: 109.6 Orientation: 1\nZoneX: 5 GroundZ: 3',
    FULL,
  ],
  ['[12:01] Карта: 1 (Калимдор) Зона: 14 (Дуротар) X: -8840.56 Y: 489.7 Z: 109.6', FULL],
  [goCommand(FULL), FULL],
  ['{-8840.56f, 489.7f, 109.6f, 3.14f}', { ...FULL, map: 530 }],
  ['−8840.56, 489.7', FLAT],
  ['-8840,56; 489,7', FLAT],
  ['Area 52', undefined],
  ['12', undefined],
])('%s is read', (text, position) => {
  expect(parsePosition(text, 530)).toEqual(position);
});
