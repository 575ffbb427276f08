import type { Reading } from '../../meaning';
import { enumOf, prefixed } from '../notation/readings';

export const POSITION = 'Its x, y and z.';

export const MAP_TYPE: Reading = enumOf(
  prefixed('MAP_', {
    0: 'World = COMMON',
    1: 'Dungeon = INSTANCE',
    2: 'Raid = RAID',
    3: 'Battleground = BATTLEGROUND',
    4: 'Arena = ARENA',
  }),
);

export const LIQUID_KIND: Reading = enumOf({ 0: 'Water', 1: 'Ocean', 2: 'Magma', 3: 'Slime' });
