import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags } from '../notation/readings';
import { ANIMATION, soundId } from '../shared-readings';

const FLAGS = flags({
  0x1: 'Only while standing',
  0x2: 'Played by the mount',
  0x4: 'Not while channeling',
  0x8: 'Speech: talk',
  0x10: 'Speech: question',
  0x20: 'Speech: exclamation',
  0x40: 'Speech: shout',
  0x80: 'Not while swimming',
  0x100: 'Speech: laugh',
  0x200: 'Also asleep or dead',
  0x400: 'Players cannot send it',
  0x800: 'Not while casting',
  0x1000: 'Ends on moving',
  0x2000: 'Ends on interacting',
  0x4000: 'Only while still',
  0x8000: 'Not while flying',
});

export const EMOTES: TableDefinition = defineTable({
  name: 'Emotes',
  about: 'The animations that a server can ask a unit to play, once or as a state.',
  label: ['{EmoteSlashCommand}', '{AnimID}'],
  layouts: [
    {
      builds: '1.1.1.4062-4.1.0.13875',
      columns: 'ID EmoteSlashCommand:string AnimID EmoteFlags EmoteSpecProc EmoteSpecProcParam EventSoundID',
    },
  ],
  columns: {
    EmoteSlashCommand: 'Its internal name. The commands that players type are in EmotesText.',
    AnimID: ANIMATION,
    EmoteFlags: untilWrath('When it can be played.', FLAGS),
    EmoteSpecProc: untilWrath(
      'How long it lasts.',
      enumOf({ 0: 'Once', 1: 'Stand state', 2: 'Looping state' }),
    ),
    EmoteSpecProcParam: 'For a stand state, which one: sitting, sleeping, kneeling …',
    EventSoundID: soundId(),
  },
  serverNames: { EmoteFlags: 'Flags', EmoteSpecProc: 'EmoteType', EmoteSpecProcParam: 'UnitStandState' },
});
