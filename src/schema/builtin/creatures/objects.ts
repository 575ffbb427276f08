import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, key } from '../notation/readings';
import { soundId } from '../shared-readings';

const DISPLAY = 'ID ModelName:string Sound[10]';
const BOX = 'GeoBoxMin[3]:float GeoBoxMax[3]:float';
const BUILDING = key('GameObjectDisplayInfo');

const SOUND_OCCASIONS = [
  'As it stands.',
  'As it opens.',
  'In a loop.',
  'As it closes.',
  'As it is destroyed.',
  'While it is open.',
  'With custom animation 0.',
  'With custom animation 1.',
  'With custom animation 2.',
  'With custom animation 3.',
];

/** Names for the consecutive values from `first`. */
function run(first: number, group: string, names: string): Record<number, string> {
  return Object.fromEntries(names.split(', ').map((name, at) => [first + at, `${group}${name}`]));
}

const DIRECTIONS = 'forward, backward, left, right, sideways';

const STATES = enumOf({
  1: 'Always',
  ...run(2, 'Transport ', 'stopped, accelerating, moving, slowing'),
  6: 'Ascending',
  7: 'Descending',
  ...run(
    8,
    'Plays ',
    'AttackThrown, HoldThrown, LoadThrown, ReadyThrown, Run, Walk, CombatWound, Death, SpellCastDirected, ' +
      'StandWound, ReadyUnarmed, Stand, ShuffleLeft, ShuffleRight, Walkbackwards, JumpStart, JumpEnd, Fall, ' +
      'SwimIdle, Swim, SwimLeft, SwimRight, SwimBackwards, RunLeft, RunRight, Fly, Sprint, JumpLandRun, Jump',
  ),
  37: 'Moving',
  38: 'Still',
  ...run(39, 'Plays ', 'CombatCritical, AttackUnarmed, a second Stand, a second SwimIdle'),
  ...run(43, 'Plays ', 'SitGround, SitGroundUp, SitGroundDown, Hover'),
  47: 'Turning',
  48: 'Not turning',
  49: 'Running',
  ...run(50, 'Running ', DIRECTIONS),
  55: 'Walking',
  ...run(56, 'Walking ', DIRECTIONS),
  61: 'Flying',
  ...run(62, 'Flying ', DIRECTIONS),
  ...run(67, 'Plays ', 'Grab, ShipStart, ShipMoving, ShipStop, Open, Opened, Close'),
});

/** Chests, doors and buildings, and the sounds of machines. */
export const OBJECT_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'GameObjectDisplayInfo',
    about:
      "The model and sounds of a game object. An object's display ID in a server database is one of these.",
    label: ['{ModelName:file}'],
    layouts: [
      { builds: '0.5.3.3368-2.0.0.5991', columns: DISPLAY },
      { builds: '2.0.0.6080-3.0.1.8471', columns: `${DISPLAY} ${BOX}` },
      { builds: '3.0.1.8622-4.0.6.13596', columns: `${DISPLAY} ${BOX} ObjectEffectPackageID` },
    ],
    columns: {
      ModelName: 'The path of a model or a .wmo building. For .mdx the client loads the .m2 of that name.',
      ...Object.fromEntries(SOUND_OCCASIONS.map((about, at) => [`Sound_${at}`, soundId(about)])),
      GeoBoxMin: 'The least x, y and z of its bounding box, which servers measure reach from.',
      GeoBoxMax: 'The greatest x, y and z of its bounding box.',
      ObjectEffectPackageID: key('ObjectEffectPackage'),
    },
    serverNames: {
      ID: 'Displayid',
      ModelName: 'filename',
      GeoBoxMin_0: 'minX',
      GeoBoxMin_1: 'minY',
      GeoBoxMin_2: 'minZ',
      GeoBoxMax_0: 'maxX',
      GeoBoxMax_1: 'maxY',
      GeoBoxMax_2: 'maxZ',
    },
  }),
  defineTable({
    name: 'GameObjectArtKit',
    about: "Textures and models that a server can put on an object, such as the owner's flag on a tower.",
    label: [
      '{AttachModel_0:file}',
      '{AttachModel_1:file}',
      '{AttachModel_2:file}',
      '{TextureVariation_0:file}',
    ],
    layouts: [
      { builds: '1.12.0.5595-4.3.4.15595', columns: 'ID TextureVariation[3]:string AttachModel[4]:string' },
    ],
    columns: {},
  }),
  defineTable({
    name: 'DestructibleModelData',
    about:
      'The models of a building that can be destroyed. State 0 is intact, 1 damaged, 2 destroyed and 3 rebuilding.',
    label: ['{State1WMO}', '{State2WMO}', '{State3WMO}'],
    layouts: [
      {
        builds: '3.3.0.10958-3.3.5.12340',
        columns: `ID State0ImpactEffectDoodadSet State0AmbientDoodadSet
          State1WMO State1DestructionDoodadSet State1ImpactEffectDoodadSet State1AmbientDoodadSet
          State2WMO State2DestructionDoodadSet State2ImpactEffectDoodadSet State2AmbientDoodadSet
          State3WMO State3InitDoodadSet State3AmbientDoodadSet
          EjectDirection RepairGroundFx DoNotHighlight HealEffect HealEffectSpeed`,
      },
    ],
    columns: {
      State1WMO: untilWrath('The damaged building.', BUILDING),
      State2WMO: untilWrath('The destroyed building.', BUILDING),
      State3WMO: untilWrath('The building as it is rebuilt.', BUILDING),
      RepairGroundFx: untilWrath('What is shown on the ground as it is rebuilt.', BUILDING),
    },
    serverNames: {
      State1WMO: 'DamagedDisplayId',
      State2WMO: 'DestroyedDisplayId',
      State3WMO: 'RebuildingDisplayId',
      RepairGroundFx: 'SmokeDisplayId',
    },
  }),
  defineTable({
    name: 'ObjectEffectPackage',
    about: 'All the sounds of one vehicle, mount or lift. ObjectEffectPackageElem lists them.',
    label: ['{Name}'],
    layouts: [{ builds: '3.0.1.8622-5.4.8.18414', columns: 'ID Name:string' }],
    columns: {},
  }),
  defineTable({
    name: 'ObjectEffectPackageElem',
    about: 'The group of effects that a package plays in each state.',
    label: ['{ObjectEffectPackageID}: {StateType}'],
    layouts: [
      { builds: '3.0.1.8622-4.3.4.15595', columns: 'ID ObjectEffectPackageID ObjectEffectGroupID StateType' },
    ],
    columns: {
      ObjectEffectPackageID: key('ObjectEffectPackage'),
      ObjectEffectGroupID: key('ObjectEffectGroup'),
      StateType: untilWrath('What the object is doing.', STATES),
    },
  }),
  defineTable({
    name: 'ObjectEffectGroup',
    about: 'Effects that are played together. Each row of ObjectEffect is in one group.',
    label: ['{Name}'],
    layouts: [{ builds: '3.0.1.8622-5.4.8.18414', columns: 'ID Name:string' }],
    columns: {},
  }),
  defineTable({
    name: 'ObjectEffect',
    about: 'One sound of a vehicle, mount or lift, such as its engine.',
    label: ['{Name}'],
    layouts: [
      {
        builds: '3.0.1.8622-4.3.4.15595',
        columns: `ID Name:string ObjectEffectGroupID TriggerType EventType EffectRecType EffectRecID Attachment
          Offset[3]:float ObjectEffectModifierID`,
      },
    ],
    columns: {
      ObjectEffectGroupID: key('ObjectEffectGroup'),
      EffectRecType: 'What EffectRecID is. Every stock row has 1, a sound.',
      EffectRecID: untilWrath('The sound.', key('SoundEntries')),
      Offset: "Where it comes from, measured from the model's origin.",
      ObjectEffectModifierID: key('ObjectEffectModifier'),
    },
  }),
  defineTable({
    name: 'ObjectEffectModifier',
    about: "How an effect follows its object, as an engine's pitch follows its speed.",
    label: ['{Param_0}, {Param_1}, {Param_2}, {Param_3}'],
    layouts: [
      { builds: '3.0.1.8622-4.3.4.15595', columns: 'ID InputType MapType OutputType Param[4]:float' },
    ],
    columns: {},
  }),
];
