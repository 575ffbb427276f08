import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { flags, key, MILLISECONDS, SECONDS } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';
import { POSITION } from './readings';

const WAYPOINT = 'ID PathID NodeIndex ContinentID Loc[3]:float Flags Delay';
const GAME_OBJECT = "The game object in the server's database.";
const TIME_INDEX = { about: 'The time since the start of its round.', reading: MILLISECONDS };

export const TRANSPORT_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'TaxiPathNode',
    about: 'The waypoints of flights, ships and zeppelins.',
    label: ['{PathID}, point {NodeIndex}', 'Point {NodeIndex}'],
    layouts: [
      { builds: '0.9.0.3807-2.0.6.6337', columns: WAYPOINT },
      since('2.1.0.6692', `${WAYPOINT} ArrivalEventID DepartureEventID`),
    ],
    columns: {
      PathID: key('TaxiPath'),
      NodeIndex: 'Its place on the path, from 0 and with no gaps.',
      ContinentID: MAP_KEY,
      Loc: POSITION,
      Flags: flags({
        0x1: { name: 'Teleport', about: 'Jumps to the next waypoint.' },
        0x2: { name: 'Stop', about: 'Waits here for Delay.' },
      }),
      Delay: { about: 'How long a ship waits here.', reading: SECONDS },
      ArrivalEventID: "An event for the server's scripts, raised on arriving.",
      DepartureEventID: 'An event raised on leaving.',
    },
    serverNames: {
      PathID: 'path',
      NodeIndex: 'index',
      ContinentID: 'mapid',
      Loc_0: 'x',
      Loc_1: 'y',
      Loc_2: 'z',
      Flags: 'actionFlag',
    },
  },
  {
    name: 'LoadingScreenTaxiSplines',
    about: "The dotted line that the loading screen draws for a ship's or zeppelin's crossing.",
    label: ['{PathID}'],
    layouts: [since('0.9.0.3807', 'ID PathID Locx[8]:float Locy[8]:float LegIndex')],
    columns: {
      PathID: key('TaxiPath'),
      Locx: "Each point's place across the picture, from 0 to 1.",
      LegIndex: '0 for the way there, 1 for the way back.',
    },
  },
  {
    name: 'TransportAnimation',
    about: 'Where lifts, trams and other moving objects are at each moment of their round.',
    label: ['Object {TransportID} at {TimeIndex}'],
    layouts: [since('0.10.0.3892', 'ID TransportID TimeIndex Pos[3]:float SequenceID')],
    columns: {
      TransportID: GAME_OBJECT,
      TimeIndex: TIME_INDEX,
      Pos: 'Its x, y and z, from where it was spawned.',
      SequenceID: { about: 'The animation that it plays from then on.', reading: key('AnimationData') },
    },
    serverNames: { TransportID: 'TransportEntry', TimeIndex: 'TimeSeg', Pos_0: 'X', Pos_1: 'Y', Pos_2: 'Z' },
  },
  {
    name: 'TransportRotation',
    about: 'How moving objects are turned at each moment of their round.',
    label: ['Object {GameObjectsID} at {TimeIndex}'],
    layouts: [since('3.1.0.9767', 'ID GameObjectsID TimeIndex Rot[4]:float')],
    columns: { GameObjectsID: GAME_OBJECT, TimeIndex: TIME_INDEX, Rot: 'A quaternion: x, y, z and w.' },
    serverNames: {
      GameObjectsID: 'TransportEntry',
      TimeIndex: 'TimeSeg',
      Rot_0: 'X',
      Rot_1: 'Y',
      Rot_2: 'Z',
      Rot_3: 'W',
    },
  },
  {
    name: 'TransportPhysics',
    about: 'How ships and zeppelins bob, roll and lean into turns.',
    layouts: [
      since(
        '2.3.0.7561',
        `ID WaveAmp:float WaveTimeScale:float RollAmp:float RollTimeScale:float PitchAmp:float PitchTimeScale:float
          MaxBank:float MaxBankTurnSpeed:float SpeedDampThresh:float SpeedDamp:float`,
      ),
    ],
    columns: {},
  },
]);
