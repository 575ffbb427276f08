import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key } from '../notation/readings';

const SOUND_TYPES = enumOf({
  1: 'Spell',
  2: 'Interface',
  3: 'Footstep',
  4: 'Weapon impact',
  6: 'Weapon swing',
  9: 'Item',
  10: 'Creature',
  12: 'Spoken error',
  13: 'Point emitter',
  14: 'Doodad',
  16: 'Death thud',
  17: 'NPC speech',
  19: 'Armor rustle',
  20: 'Footstep in water',
  21: 'Splash',
  22: 'Liquid',
  23: 'Trade skill',
  24: 'Terrain emitter',
  25: 'Game object',
  26: 'Spell fizzle',
  27: 'Creature loop',
  28: 'Zone music',
  29: 'Spoken emote',
  30: 'Cinematic music',
  31: 'Cinematic voice',
  50: 'Zone ambience',
  52: 'Emitter',
  53: 'Vehicle',
});

const COLUMNS = `ID SoundType Name:string File[10]:string Freq[10] DirectoryBase:string VolumeFloat:float Flags
  MinDistance:float DistanceCutoff:float EAXDef`;

export const SOUND_ENTRIES: TableDefinition = defineTable({
  name: 'SoundEntries',
  about: 'Sounds and music, each a choice among up to ten files.',
  label: ['{Name}', '{File}'],
  layouts: [
    { builds: '0.9.0.3807-3.0.9.9551', columns: COLUMNS },
    { builds: '3.1.0.9767-4.0.0.12065', columns: `${COLUMNS} SoundEntriesAdvancedID` },
  ],
  columns: {
    SoundType: { about: 'What it is used for.', reading: SOUND_TYPES },
    File: 'The files, of which one is picked at random.',
    Freq: 'The weight of each file in that pick.',
    DirectoryBase: 'The folder that holds the files.',
    VolumeFloat: 'From 0, silent, to 1, full.',
    Flags: untilWrath(
      'How it is played.',
      flags({ 0x20: 'One at a time', 0x200: 'Loops', 0x400: 'Varies pitch', 0x800: 'Varies volume' }),
    ),
    MinDistance: 'The distance in yards at which it starts to fade.',
    DistanceCutoff: 'The distance in yards past which it is not heard.',
    SoundEntriesAdvancedID: key('SoundEntriesAdvanced'),
  },
});
