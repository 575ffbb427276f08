import { enumOf, flags, key, when } from '../builtin/notation/readings';
import { MAP_KEY } from '../builtin/shared-readings';
import type { Reading } from '../meaning';
import { AREA, FACTION_TEMPLATE, OBJECT, QUEST, SPELL, type ServerTableSpec } from './notation';

const OBJECT_TYPE: Reading = enumOf({
  0: 'Door',
  1: 'Button',
  2: 'Quest giver',
  3: 'Chest',
  4: 'Binder',
  5: 'Generic',
  6: 'Trap',
  7: 'Chair',
  8: 'Spell focus',
  9: 'Text',
  10: 'Goober',
  11: 'Transport',
  12: 'Area damage',
  13: 'Camera',
  14: 'Map object',
  15: 'Ship or zeppelin',
  16: 'Duel flag',
  17: 'Fishing bobber',
  18: 'Ritual',
  19: 'Mailbox',
  21: 'Guard post',
  22: 'Spell caster',
  23: 'Meeting stone',
  24: 'Flag stand',
  25: 'Fishing hole',
  26: 'Flag drop',
  27: 'Mini game',
  29: 'Capture point',
  30: 'Aura generator',
  31: 'Dungeon difficulty',
  32: 'Barber chair',
  33: 'Destructible building',
  34: 'Guild bank',
  35: 'Trapdoor',
});

const OBJECT_FLAGS: Reading = flags({
  0x1: 'In use',
  0x2: 'Locked',
  0x4: 'Conditional',
  0x8: 'Transport',
  0x10: 'Not selectable',
  0x20: 'Never despawns',
  0x40: 'Triggered',
  0x200: 'Damaged',
  0x400: 'Destroyed',
});

const LOCK: Reading = key('Lock');

export const OBJECT_TABLES: readonly ServerTableSpec[] = [
  {
    names: 'gameobject_template',
    about: 'Each kind of door, chest, herb and other object. What its Data columns mean depends on its type.',
    keys: ['entry patch', 'entry'],
    label: ['{name}'],
    columns: {
      type: OBJECT_TYPE,
      displayId: key('GameObjectDisplayInfo'),
      faction: FACTION_TEMPLATE,
      flags: OBJECT_FLAGS,
      Data0: {
        cases: [
          when('type', [2, 3, 6, 10, 12, 13, 24, 26], LOCK),
          when('type', [8], key('SpellFocusObject')),
          when('type', [15], key('TaxiPath')),
          when('type', [22], SPELL),
        ],
      },
      Data1: { cases: [when('type', [0, 1], LOCK), when('type', [18], SPELL)] },
      Data3: { cases: [when('type', [6], SPELL)] },
      Data4: { cases: [when('type', [25], LOCK)] },
      Data10: { cases: [when('type', [10], SPELL)] },
    },
  },
  {
    names: 'gameobject_template_addon',
    about: 'The faction, flags and money of each kind of object.',
    keys: ['entry'],
    label: ['{entry}'],
    columns: {
      entry: OBJECT,
      faction: FACTION_TEMPLATE,
      flags: OBJECT_FLAGS,
      'artkit#': key('GameObjectArtKit'),
    },
  },
  {
    names: 'gameobject_overrides',
    about: 'Another faction or other flags for one object in the world.',
    keys: ['spawnId'],
    label: ['{spawnId}'],
    columns: { spawnId: key('world.gameobject'), faction: FACTION_TEMPLATE, flags: OBJECT_FLAGS },
  },
  {
    names: 'gameobject',
    about: 'Where objects stand in the world.',
    keys: ['guid'],
    label: ['{id}'],
    columns: {
      id: OBJECT,
      map: MAP_KEY,
      'zoneId areaId': { about: 'A cache, which may be 0.', reading: AREA },
    },
  },
  {
    names:
      'gameobject_queststarter gameobject_questender gameobject_questrelation gameobject_involvedrelation',
    about: 'The objects at which quests start or end.',
    keys: ['id quest'],
    columns: { id: OBJECT, quest: QUEST },
  },
];
